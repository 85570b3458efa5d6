# SPDX-License-Identifier: GPL-2.0-only

# MAVLink without its endpoints and files.
MAVLINK := $(patsubst %,tools/lwcrypt/mavlink/%.c,channel frame handshake link noise packer peer \
	queue record scanner suite tally throttle) tools/lwcrypt/util/messages.c
$(O)/lwcrypt: LDLIBS += -pthread
