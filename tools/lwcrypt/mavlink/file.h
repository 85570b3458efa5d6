/* SPDX-License-Identifier: GPL-2.0-only */
/* What "seal" and "open" share: a file's header, and standard input and output. */
#ifndef LWC_MAVLINK_FILE_H
#define LWC_MAVLINK_FILE_H

#include "mavlink.h"
#include "record.h"
#include "scanner.h"

#define SALT_SIZE	16
/* The header comes again after so many frames, and at the end, so no one copy is vital. */
#define HEADER_INTERVAL	256

/* What a header says about the end of its file.  Those of release 0.1 say nothing. */
enum ending { END_UNSAID, END_LATER, END_HERE };

/* @next is the number of the record that follows. */
struct file_header {
	uint8_t suite, salt[SALT_SIZE];
	uint32_t next;
	enum ending ending;
};

void header_write(const struct file_header *header, const uint8_t psk[32], mav_sink *sink,
		  void *context);
/* False unless it was written under @psk. */
bool header_read(struct file_header *header, const uint8_t psk[32], const struct record *record);
void header_keys(struct keys *keys, const struct file_header *header, const uint8_t psk[32]);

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
