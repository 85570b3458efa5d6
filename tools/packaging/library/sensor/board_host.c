// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* A PC in the board's place: the file eeprom.bin, and standard output. */

#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "board.h"

static int memory;

void board_start(void)
{
	memory = open("eeprom.bin", O_RDWR | O_SYNC);
	/* Two runs at once must not take the same count. */
	if (memory < 0 || flock(memory, LOCK_EX))
		err(1, "cannot open eeprom.bin, which holds the key and the count");
}

uint8_t board_load(uint8_t address)
{
	uint8_t byte;

	if (pread(memory, &byte, 1, address) != 1)
		errx(1, "eeprom.bin is short; it takes a key of 16 bytes and a count of 4");
	return byte;
}

void board_store(uint8_t address, uint8_t byte)
{
	if (pwrite(memory, &byte, 1, address) != 1)
		err(1, "cannot write eeprom.bin");
}

int32_t board_read_sensor(void)
{
	return 2150;
}

void board_send(char character)
{
	putchar(character);
}

void board_stop(void)
{
	if (fflush(stdout))
		err(1, "cannot write standard output");
}
