/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What a sensor node needs of its board. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void board_start(void);
/* Memory that outlasts a reset.  A write is complete when it returns. */
uint8_t board_load(uint8_t address);
void board_store(uint8_t address, uint8_t byte);
/* In hundredths. */
int32_t board_read_sensor(void);
void board_send(char character);
void board_stop(void);

#endif
