/* SPDX-License-Identifier: GPL-2.0-only */
/* Loading the tables of the ARM and MIPS assembly into the cache, at one instruction a line. */
#ifndef LWC_LOAD_LINES_H
#define LWC_LOAD_LINES_H

#include "arch.h"
#include "../lib/stretch.h"

#if defined(LWC_HAVE_MIPS) && defined(__KERNEL__)
#include <asm/cpu-features.h>
/* Some cores, such as the 4KEc, have lines of 16 bytes.  QEMU's 24K says so too, but a 24K has 32. */
#define LWC_SHORT_LINES (boot_cpu_data.cputype != CPU_24K && cpu_dcache_line_size() < 32)
#elif defined(CONFIG_CPU_FA526) || defined(CONFIG_CPU_ARM925T)
#define LWC_SHORT_LINES true
#else
#define LWC_SHORT_LINES false
#endif

static inline LWC_ALWAYS_INLINE void lwc_load_1024(const uint8_t *table)
{
	lwc_load_256(table);
	lwc_load_256(table + 256);
	lwc_load_256(table + 512);
	lwc_load_256(table + 768);
}

static inline LWC_ALWAYS_INLINE void lwc_load_4096(const void *table)
{
	const uint8_t *start = table;

	if (LWC_SHORT_LINES) {
		lwc_load_table(table, 4096);
		return;
	}
	lwc_load_1024(start);
	lwc_load_1024(start + 1024);
	lwc_load_1024(start + 2048);
	lwc_load_1024(start + 3072);
}

#if defined(LWC_HAVE_ARM)
extern const uint8_t lwc_arm_tables[1280];

static inline LWC_ALWAYS_INLINE void lwc_load_aes_tables(const struct lwc_aes_key *key)
{
	if (LWC_SHORT_LINES) {
		lwc_load_table(lwc_arm_tables, sizeof(lwc_arm_tables));
		return;
	}
	lwc_load_1024(lwc_arm_tables);
	lwc_load_256(lwc_arm_tables + 1024);
}
#elif defined(LWC_HAVE_MIPS)
extern const uint32_t lwc_mips_tables[4][256];

static inline LWC_ALWAYS_INLINE void lwc_load_aes_tables(const struct lwc_aes_key *key)
{
	lwc_load_4096(lwc_mips_tables);
}
#endif

#endif
