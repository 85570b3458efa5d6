/* SPDX-License-Identifier: GPL-2.0-only */
/* Following the messages that set up keys. */
#ifndef LWC_HANDSHAKE_H
#define LWC_HANDSHAKE_H

#include "elements.h"
#include "state.h"

/* A frame with a wrong FCS is @damaged.  Its own MIC may yet fit, so it is tried. */
void handshake_eapol(struct wifi *wifi, const uint8_t *sender, const uint8_t *receiver,
		     const uint8_t *eapol, size_t len, bool damaged);

/* A fast transition has no four-way handshake; the reassociation carries it all. */
void handshake_reassociation_request(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				     struct elements elements);
void handshake_reassociation_response(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				      struct elements elements);
/* We do not check its MIC, so it gives no keys. */
void handshake_damaged_reassociation(struct wifi *wifi, const uint8_t *ap, const uint8_t *station,
				     struct elements elements);

#endif
