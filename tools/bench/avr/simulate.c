// SPDX-License-Identifier: GPL-2.0-only
/*
 * simulate MCU FIRMWARE KEY IV AAD PLAINTEXT: run firmware.c in simavr, on fields in hex.
 * Prints cycles and stack bytes for key set-up, encryption and decryption, then the
 * ciphertext and what it opens to, all with commas between.
 */

#include <err.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>
#include <simavr/sim_io.h>

#include "ports.h"

#define EXIT_OUT_OF_RAM	3
#define MAX_CYCLES	50000000
#define PAINT		0xa5

static uint8_t input[4 * 256];
static char output[2 * 2 * 256];
static size_t input_len, input_used, output_len, fields;
/* The first address that static data does not take. */
static unsigned int stack_floor;
static FILE *results;

static uint8_t read_data(avr_t *avr, avr_io_addr_t address, void *unused)
{
	if (input_used == input_len)
		errx(1, "the firmware reads past its input");
	return input[input_used++];
}

static void write_data(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *unused)
{
	if (output_len + 4 > sizeof(output))
		errx(1, "the firmware writes too much");
	output_len += sprintf(output + output_len, "%02x", byte);
}

static void end_field(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *unused)
{
	if (++fields == 1)
		output[output_len++] = ',';
}

/* The stack is found by painting: its pointer is set a byte at a time, and lies in between. */
static void stopwatch(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *unused)
{
	unsigned int pointer = avr->data[R_SPL] | avr->data[R_SPH] << 8, lowest = stack_floor;
	static avr_cycle_count_t start;

	if (pointer <= stack_floor)
		exit(EXIT_OUT_OF_RAM);
	if (!start) {
		memset(avr->data + stack_floor, PAINT, pointer + 1 - stack_floor);
		/* The mark itself takes a cycle. */
		start = avr->cycle + 1;
		return;
	}
	while (lowest <= pointer && avr->data[lowest] == PAINT)
		lowest++;
	/* From the top of RAM, since main() holds the frames of what was inlined. */
	fprintf(results, "%llu,%u,", (unsigned long long)(avr->cycle - start),
		avr->ramend + 1 - lowest);
	start = 0;
}

static void add_input(const char *hex)
{
	size_t len = strlen(hex) / 2;

	if (len > 255 || strspn(hex, "0123456789abcdefABCDEF") != strlen(hex) || hex[2 * len])
		errx(1, "'%s' is not up to 255 bytes in hex", hex);
	input[input_len++] = len;
	for (; *hex; hex += 2)
		input[input_len++] = strtoul((char[]){ hex[0], hex[1], 0 }, NULL, 16);
}

static void errors_only(avr_t *avr, const int level, const char *format, va_list args)
{
	if (level == LOG_ERROR)
		vfprintf(stderr, format, args);
}

int main(int argc, char **argv)
{
	static elf_firmware_t firmware;
	avr_t *avr;
	int i;

	if (argc != 7)
		errx(2, "usage: simulate MCU FIRMWARE KEY IV AAD PLAINTEXT");
	for (i = 3; i < argc; i++)
		add_input(argv[i]);
	/* simavr chats on standard output. */
	results = fdopen(dup(STDOUT_FILENO), "w");
	if (!results || !freopen("/dev/null", "w", stdout))
		err(1, "standard output");
	avr_global_logger_set(errors_only);
	avr = avr_make_mcu_by_name(argv[1]);
	if (!avr || avr_init(avr) || elf_read_firmware(argv[2], &firmware))
		errx(1, "cannot load %s into an %s", argv[2], argv[1]);
	avr_load_firmware(avr, &firmware);
	stack_floor = avr->ioend + 1 + firmware.datasize + firmware.bsssize;
	if (stack_floor >= avr->ramend)
		return EXIT_OUT_OF_RAM;
	avr->data[stack_floor] = PAINT;
	avr_register_io_read(avr, DATA_PORT, read_data, NULL);
	avr_register_io_write(avr, DATA_PORT, write_data, NULL);
	avr_register_io_write(avr, STOPWATCH_PORT, stopwatch, NULL);
	avr_register_io_write(avr, FIELD_PORT, end_field, NULL);

	while (fields < 2) {
		int state = avr_run(avr);

		if (avr->data[stack_floor] != PAINT ||
		    (avr->data[R_SPL] | avr->data[R_SPH] << 8) + 256U <= stack_floor)
			return EXIT_OUT_OF_RAM;
		if (state != cpu_Running || avr->cycle > MAX_CYCLES)
			errx(1, "%s crashed or hangs at %#x", argv[2], avr->pc);
	}
	fprintf(results, "%s\n", output);
	return fclose(results) != 0;
}
