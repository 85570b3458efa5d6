/* SPDX-License-Identifier: GPL-2.0-only */
/* Standard input and output, for "seal" and "open". */
#ifndef LWC_MAVLINK_FILE_H
#define LWC_MAVLINK_FILE_H

#include "mavlink.h"
#include "scanner.h"

/*
 * Hands every frame of standard input to @each, until the input ends or fails, or a signal
 * asks us to stop.  Returns false if it left input unread that was already there.
 */
bool read_frames(struct scanner *scanner, enum layout layout,
		 void (*each)(const struct mav_frame *frame));
/* A mav_sink to standard output.  @stamp is a time stamp to go before the frame, or NULL. */
void write_frame(void *stamp, const uint8_t *frame, size_t len);
/* Flushes.  If an error or a signal stopped read_frames(), that now ends the program. */
void end_output(void);

#endif
