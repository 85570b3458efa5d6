/* SPDX-License-Identifier: GPL-2.0-only */
/* Several frames in one record, each as an entry: see Documentation/mavlink-format.rst. */
#ifndef LWC_MAVLINK_PACKER_H
#define LWC_MAVLINK_PACKER_H

#include "channel.h"

/* It leaves a carrier room for 21 escapes, which one record in 10^12 exceeds. */
#define FULL_RECORD	216
#define MAX_ENTRY	(2 + 3 + MAX_PACKED)

/* The entries of the next record; zero is empty.  What lies past FULL_RECORD goes in the one after. */
struct packer {
	/* The first @rest bytes end a frame from the record before, which counts among the @frames. */
	size_t len, rest, frames;
	/* The label of the last frame that begins here, or zeros. */
	uint8_t label[LABEL_SIZE], data[FULL_RECORD + MAX_ENTRY];
};

/* Returns false if @frame has to wait for the next record. */
bool packer_add(struct packer *packer, const struct mav_frame *frame, bool also_in_clear);
/* Sends one record, which may be empty, from the system and component @source. */
void packer_send(struct packer *packer, struct sender *sender, enum state state,
		 const uint8_t source[2], mav_sink *sink, void *context);
/* As channel_open(), and hands the frames to @sink. */
enum fate packer_open(struct receiver *receiver, const struct record *record, mav_sink *sink,
		      void *context);

#endif
