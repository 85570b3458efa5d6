/* SPDX-License-Identifier: GPL-2.0-only */
/* CCM's data pass with AES-NI; struct lwc_ccm_ops has the contracts. */

#include "../asm.h"
#include "../../lib/ccm_layout.h"
#include "mic.inc"

/* Arguments: the key, mac in rsi, src in rdx, len in rcx, dst in r8, keystream in r9. */
.macro	chain rounds, mode
	mic_load (%rsi)
1:	mic_block \rounds, \mode, (%rdx), (%r8), (%r9)
	add	$16, %rdx
	.ifnc \mode, mac
	add	$16, %r8
	add	$16, %r9
	.endif
	sub	$16, %rcx
	jnz	1b
	mic_store (%rsi)
	RET
.endm

	.text

SYM_TYPED_FUNC_START(lwc_mic_aesni_mac)
	by_key_size chain, mac
SYM_FUNC_END(lwc_mic_aesni_mac)

SYM_TYPED_FUNC_START(lwc_mic_aesni_encrypt)
	by_key_size chain, encrypt
SYM_FUNC_END(lwc_mic_aesni_encrypt)

SYM_TYPED_FUNC_START(lwc_mic_aesni_decrypt)
	by_key_size chain, decrypt
SYM_FUNC_END(lwc_mic_aesni_decrypt)
