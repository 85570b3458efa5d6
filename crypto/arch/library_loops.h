/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The inner loops that library.c calls: the fastest that this CPU runs.  The firmware library,
 * which cannot take the GPL-only assembly, has its own file of this name.
 */
#ifndef LWC_LIBRARY_LOOPS_H
#define LWC_LIBRARY_LOOPS_H

#include "impl.h"

#define LWC_LOOPS_AES		(lwc_best_loops(lwc_aes_impls).ccm)
#define LWC_LOOPS_HD		(lwc_best_loops(lwc_hd_impls).ccm)
#define LWC_LOOPS_MAVSHIELD	(lwc_best_loops(lwc_mavshield_impls).speck)
#define LWC_LOOPS_SPECK64	(lwc_best_loops(lwc_speck64_impls).speck)
#define LWC_LOOPS_SPECK128	(lwc_best_loops(lwc_speck128_impls).speck)

#endif
