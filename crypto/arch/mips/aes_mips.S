/* SPDX-License-Identifier: GPL-2.0-only */
/* AES's keystream for MIPS32r2, on the tables that the MIC uses. */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "aes_rounds.inc"

#define STREAM_END	$15

	.text

SYM_TYPED_FUNC_START(lwc_aes_mips_keystream)
	enter	LATE_KEYS, EARLY_KEYS
	addu	STREAM_END, STREAM, $7
	find_late_keys

	first_rounds LWC_AES_SCHEDULE
	bne	KEY, LATE_KEYS, .Llong_key
.Leight_rounds:
	round_pairs 3, LWC_AES_SCHEDULE+16*3, LATE_KEYS
	round_up LWC_AES_SCHEDULE+16*9, LATE_KEYS
	round_down LWC_AES_SCHEDULE+16*10, LATE_KEYS, substitute
	swap_if_big_endian A0, A1, A2, A3
	addiu	STREAM, 16
	sltu	T0, STREAM, STREAM_END
	four_words sw, -16, STREAM, A0, A1, A2, A3
	bnez	T0, .Lnext_counter
	leave	LATE_KEYS, EARLY_KEYS

.Llong_key:
	further_rounds 3
	b	.Leight_rounds
	counter_slow_paths LWC_AES_SCHEDULE
SYM_FUNC_END(lwc_aes_mips_keystream)
