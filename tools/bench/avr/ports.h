/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * How the firmware talks to the simulator: through the EEPROM's data and address registers,
 * which nothing else uses, and which are in the same place on the ATmega8 and ATmega128.
 */
#ifndef LWC_AVR_PORTS_H
#define LWC_AVR_PORTS_H

/* Gives each input as its length and its bytes, and takes the bytes of each output. */
#define DATA_PORT	0x3d
/* A write starts a measurement, or ends it. */
#define STOPWATCH_PORT	0x3e
/* A write ends an output.  The second ends the run. */
#define FIELD_PORT	0x3f

#endif
