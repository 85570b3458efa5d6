# SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
# A toolchain file for a Cortex-M with no C library.  Give the core as -DCPU=cortex-m4.
if(NOT CPU)
	message(FATAL_ERROR "Name the core, as in -DCPU=cortex-m0plus or -DCPU=cortex-m4")
endif()

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=${CPU} -mthumb -ffreestanding")
# CMake's trial of the compiler cannot link without a linker script.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CPU)
