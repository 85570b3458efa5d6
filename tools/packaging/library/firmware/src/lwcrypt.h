/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The only header on the include path, so that no name of ours, such as aes.h, hides yours. */
#include "lwcrypt/lib/lwcrypt.h"
