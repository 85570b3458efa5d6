/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A small Cortex-M, with its memory where the microbit and the mps2-an386 of QEMU have theirs. */
MEMORY
{
	flash (rx) : ORIGIN = 0x00000000, LENGTH = 64K
	ram (rw) : ORIGIN = 0x20000000, LENGTH = 8K
}

ENTRY(reset)

SECTIONS
{
	.text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } >flash
	.ARM.exidx : { *(.ARM.exidx*) } >flash
	.data : { data_start = .; *(.data*) data_end = .; } >ram AT>flash
	.bss : { bss_start = .; *(.bss*) *(COMMON) bss_end = .; } >ram

	data_in_flash = LOADADDR(.data);
	stack_top = ORIGIN(ram) + LENGTH(ram);
}
