# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# The sensor node: for this PC, or with the toolchain file beside this one, for a Cortex-M.
cmake_minimum_required(VERSION 3.13)
project(node LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
	set(CMAKE_BUILD_TYPE MinSizeRel)
endif()

add_subdirectory(../.. lwcrypt)
add_executable(node node.c)
target_link_libraries(node PRIVATE lwcrypt)
target_link_options(node PRIVATE -Wl,--gc-sections)

if(CMAKE_CROSSCOMPILING)
	target_sources(node PRIVATE board_cortex_m.c start_cortex_m.c)
	target_link_options(node PRIVATE -nostdlib -T${PROJECT_SOURCE_DIR}/cortex_m.ld)
	target_link_libraries(node PRIVATE gcc)
else()
	target_sources(node PRIVATE board_host.c)
endif()
