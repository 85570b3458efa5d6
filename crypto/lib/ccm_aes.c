// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* ccm(aes), and its portable inner loops. */

#include "ccm.h"

void lwc_aes_generic_keystream(const struct lwc_aes_key *key, struct lwc_ccm_counter *counter,
			       uint8_t *dst, size_t len)
{
	const uint8_t *end = dst + len;
	uint32_t state[4];
	unsigned int i;

	while (dst < end) {
		lwc_ccm_first_rounds(key->schedule, counter, state);
		lwc_aes_last_rounds(state, key->schedule + 12, key->rounds - 2);
		for (i = 0; i < 4; i++, dst += 4)
			lwc_put_le32(dst, state[i]);
	}
	lwc_wipe(state, sizeof(state));
}

const struct lwc_ccm_ops lwc_aes_generic = {
	.keystream = lwc_aes_generic_keystream,
	.mac = lwc_mic_generic_mac,
	.encrypt = lwc_mic_generic_encrypt,
	.decrypt = lwc_mic_generic_decrypt,
	.load_tables = lwc_load_generic_table,
};

const struct lwc_ccm_cipher lwc_ccm_aes = {
	.name = "ccm(aes)",
	.context_size = sizeof(struct lwc_aes_key),
	.setkey = lwc_aes_setkey,
};
