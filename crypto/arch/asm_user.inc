/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The kernel's linkage macros, for user space and firmware. */

#ifdef __x86_64__
#include <cet.h>
#define LANDING_PAD _CET_ENDBR
#define RET ret
#else
#define LANDING_PAD
#endif

#define SYM_TYPED_FUNC_START(name) .globl name; .type name, %function; .p2align 4; name: LANDING_PAD
#define SYM_FUNC_END(name) .size name, . - name

/* On bare metal no other object has this note, and the linker would warn of the mixture. */
#if defined(__unix__) && defined(__ELF__)
	.pushsection .note.GNU-stack, "", %progbits
	.popsection
#endif
