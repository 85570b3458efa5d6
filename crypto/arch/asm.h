/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Lets one assembly file serve in the kernel and in user space. */
#ifndef LWC_ASM_H
#define LWC_ASM_H

#ifdef __KERNEL__
#include "../compat.h"
#else
#include "asm_user.inc"
#endif

#endif
