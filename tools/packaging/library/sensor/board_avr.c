// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* An ATmega: its EEPROM, and its serial port at 9600 baud.  For an Uno, define F_CPU as 16000000. */

#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/sleep.h>

#include "board.h"

#ifndef F_CPU
#define F_CPU 8000000
#endif

/* Chips after the ATmega8 number their serial ports. */
#ifdef UDR0
#define UBRRL	UBRR0L
#define UCSRA	UCSR0A
#define UCSRB	UCSR0B
#define UDR	UDR0
#undef TXEN
#define TXEN	TXEN0
#undef UDRE
#define UDRE	UDRE0
#endif

void board_start(void)
{
	UBRRL = F_CPU / 16 / 9600 - 1;
	UCSRB = _BV(TXEN);
}

uint8_t board_load(uint8_t address)
{
	return eeprom_read_byte((uint8_t *)(uintptr_t)address);
}

void board_store(uint8_t address, uint8_t byte)
{
	eeprom_update_byte((uint8_t *)(uintptr_t)address, byte);
	eeprom_busy_wait();
}

/* Put your sensor here. */
int32_t board_read_sensor(void)
{
	return 2150;
}

void board_send(char character)
{
	loop_until_bit_is_set(UCSRA, UDRE);
	UDR = character;
}

/* The serial port goes on sending while the CPU idles. */
void board_stop(void)
{
	cli();
	sleep_mode();
}
