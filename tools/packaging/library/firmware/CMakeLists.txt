# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
cmake_minimum_required(VERSION 3.13)
project(lwcrypt VERSION @VERSION@ LANGUAGES C)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR AND NOT CMAKE_BUILD_TYPE)
	set(CMAKE_BUILD_TYPE MinSizeRel)
endif()

file(GLOB_RECURSE c_files src/*.c)
file(GLOB_RECURSE assembly_files src/*.S)
# Many projects name their CPU only in the flags for C, so the assembly is built with those.
# A file for another CPU comes out empty.
set_source_files_properties(${assembly_files} PROPERTIES
	LANGUAGE C COMPILE_OPTIONS -xassembler-with-cpp)

add_library(lwcrypt STATIC ${c_files} ${assembly_files})
target_include_directories(lwcrypt PUBLIC src)
# So that a program linked with --gc-sections keeps only what it calls.
target_compile_options(lwcrypt PRIVATE -ffunction-sections -fdata-sections)
# For projects that build with -Wextra -Werror.  Older compilers cannot unroll by pragma.
target_compile_options(lwcrypt PRIVATE
	-Wno-unused-parameter -Wno-missing-field-initializers -Wno-unknown-pragmas)
set_target_properties(lwcrypt PROPERTIES C_STANDARD 11 C_EXTENSIONS ON)
