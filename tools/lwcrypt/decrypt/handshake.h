/* SPDX-License-Identifier: GPL-2.0-only */
/* Following the messages that set up keys. */
#ifndef LWC_HANDSHAKE_H
#define LWC_HANDSHAKE_H

#include "elements.h"
#include "state.h"

void handshake_eapol(struct wifi *wifi, const uint8_t *sender, const uint8_t *receiver,
		     const uint8_t *eapol, size_t len);

/* A fast transition has no four-way handshake; the reassociation carries it all. */
void handshake_reassociation_request(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				     struct elements elements);
void handshake_reassociation_response(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				      struct elements elements);

#endif
