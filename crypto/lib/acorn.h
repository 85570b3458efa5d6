/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* ACORN-128, version 3 (Wu, CAESAR). */
#ifndef LWC_ACORN_H
#define LWC_ACORN_H

#include "aead.h"

LWC_BEGIN_DECLS

lwc_aead_fn lwc_acorn128;

LWC_END_DECLS

#endif
