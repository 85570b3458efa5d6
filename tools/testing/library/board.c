// SPDX-License-Identifier: GPL-2.0-only
/*
 * avr-board MCU FIRMWARE EEPROM [LINES]: run an AVR in simavr until it sleeps, or has sent LINES.
 * Its serial port is standard error, since simavr chats on standard output.  It gets a line of
 * standard input for each that it sends.  The file EEPROM is kept up to date.
 */

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include <simavr/avr_eeprom.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#define MAX_CYCLES 500000000

static long lines_left = -1;

static void send(avr_irq_t *irq, uint32_t byte, void *receiver)
{
	char answer[60], *next = answer;

	fputc(byte, stderr);
	if (byte != '\n')
		return;
	lines_left--;
	if (fgets(answer, sizeof(answer), stdin))
		while (*next)
			avr_raise_irq(receiver, (uint8_t)*next++);
}

int main(int argc, char **argv)
{
	static elf_firmware_t firmware;
	uint8_t bytes[512];
	avr_eeprom_desc_t eeprom = { bytes };
	avr_t *avr = argc >= 4 ? avr_make_mcu_by_name(argv[1]) : NULL;
	FILE *file = avr ? fopen(argv[3], "r+") : NULL;
	uint32_t no_console = 0;
	int state;

	if (!file || avr_init(avr) || elf_read_firmware(argv[2], &firmware))
		errx(2, "usage: avr-board MCU FIRMWARE EEPROM [LINES]");
	if (argc > 4)
		lines_left = atol(argv[4]);
	avr_load_firmware(avr, &firmware);
	eeprom.size = fread(bytes, 1, sizeof(bytes), file);
	if (eeprom.size)
		avr_ioctl(avr, AVR_IOCTL_EEPROM_SET, &eeprom);
	avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_console);
	avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
				send, avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT));

	while (lines_left && (state = avr_run(avr)) != cpu_Done)
		if (state == cpu_Crashed || avr->cycle > MAX_CYCLES)
			errx(1, "%s crashed or hangs at %#x", argv[2], avr->pc);

	if (eeprom.size)
		avr_ioctl(avr, AVR_IOCTL_EEPROM_GET, &eeprom);
	rewind(file);
	return fwrite(bytes, 1, eeprom.size, file) != eeprom.size || fclose(file);
}
