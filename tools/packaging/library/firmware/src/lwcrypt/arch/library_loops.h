/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The inner loops that library.c calls: in firmware, the portable ones. */
#ifndef LWC_LIBRARY_LOOPS_H
#define LWC_LIBRARY_LOOPS_H

#define LWC_LOOPS_AES		(&lwc_aes_generic)
#define LWC_LOOPS_HD		(&lwc_hd_generic)
#define LWC_LOOPS_MAVSHIELD	(&lwc_mavshield_generic)
#define LWC_LOOPS_SPECK64	(&lwc_speck64_generic)
#define LWC_LOOPS_SPECK128	(&lwc_speck128_generic)

#endif
