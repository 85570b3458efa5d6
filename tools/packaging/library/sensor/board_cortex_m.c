// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Any Cortex-M under QEMU or a debugger: the PC's file eeprom.bin, and its standard output.
 * On a board of your own, use its EEPROM or flash, and its serial port or radio.
 */

#include "board.h"
#include "semihosting.h"

/* The modes "r+b" and "w". */
enum { UPDATE = 3, WRITE = 4 };

static int memory, console;

void board_start(void)
{
	static const char file[] = "eeprom.bin", terminal[] = ":tt";

	console = semihost(SYS_OPEN, (uintptr_t[]){ (uintptr_t)terminal, WRITE, sizeof(terminal) - 1 });
	memory = semihost(SYS_OPEN, (uintptr_t[]){ (uintptr_t)file, UPDATE, sizeof(file) - 1 });
	if (memory < 0)
		semihost_fail("cannot open eeprom.bin, which holds the key and the count\n");
}

/* Returns 0 if it has read or written the byte. */
static int transfer(int operation, int handle, void *byte)
{
	return semihost(operation, (uintptr_t[]){ handle, (uintptr_t)byte, 1 });
}

static int seek(uint8_t address)
{
	return semihost(SYS_SEEK, (uintptr_t[]){ memory, address });
}

uint8_t board_load(uint8_t address)
{
	uint8_t byte = 0;

	if (seek(address) || transfer(SYS_READ, memory, &byte))
		semihost_fail("eeprom.bin is short; it takes a key of 16 bytes and a count of 4\n");
	return byte;
}

void board_store(uint8_t address, uint8_t byte)
{
	if (seek(address) || transfer(SYS_WRITE, memory, &byte))
		semihost_fail("cannot write eeprom.bin\n");
}

/* Put your sensor here. */
int32_t board_read_sensor(void)
{
	return 2150;
}

void board_send(char character)
{
	if (transfer(SYS_WRITE, console, &character))
		semihost_fail("cannot write standard output\n");
}

void board_stop(void)
{
}
