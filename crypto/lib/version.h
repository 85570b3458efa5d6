/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
#ifndef LWC_VERSION_H
#define LWC_VERSION_H

/* Of the library, the tool and the packages alike. */
#define LWC_VERSION "0.3.0"

#endif
