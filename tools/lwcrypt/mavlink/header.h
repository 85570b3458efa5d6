/* SPDX-License-Identifier: GPL-2.0-only */
/* The header of a sealed file. */
#ifndef LWC_MAVLINK_HEADER_H
#define LWC_MAVLINK_HEADER_H

#include "record.h"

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

#endif
