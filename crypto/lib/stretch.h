/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Code that looks secrets up in tables does so in short stretches, as the kernel's aes-arm and
 * aes_ti do.  A stretch starts by loading the whole of each table into the cache, so that the time
 * of a look-up says less about its index.  In the kernel it has interrupts off, so that nothing
 * else on this CPU can evict a line before it ends.
 */
#ifndef LWC_STRETCH_H
#define LWC_STRETCH_H

#include "ccm.h"

#ifdef __KERNEL__
#include <linux/irqflags.h>
#endif

/* Returns what lwc_stretch_end() needs.  Inner loops that have no tables get no stretch. */
static inline unsigned long lwc_stretch_begin(const struct lwc_ccm_ops *ops,
					      const struct lwc_aes_key *key)
{
	unsigned long interrupts = 0;

	if (!ops->load_tables)
		return 0;
#ifdef __KERNEL__
	local_irq_save(interrupts);
#endif
	ops->load_tables(key);
	return interrupts;
}

static inline void lwc_stretch_end(const struct lwc_ccm_ops *ops, unsigned long interrupts)
{
#ifdef __KERNEL__
	if (ops->load_tables)
		local_irq_restore(interrupts);
#endif
}

/* Load a table of @size bytes, on a CPU whose cache lines may be as short as 16 bytes. */
static inline void lwc_load_table(const void *table, size_t size)
{
	const volatile uint8_t *line = (const uint8_t *)table;

	for (; size; size -= 64, line += 64)
		(void)line[0], (void)line[16], (void)line[32], (void)line[48];
}

#define LWC_ALWAYS_INLINE __attribute__((__always_inline__))

/* Load 256 bytes of a table, on a CPU whose lines have at least 32. */
static inline LWC_ALWAYS_INLINE void lwc_load_256(const volatile uint8_t *table)
{
	(void)table[0], (void)table[32], (void)table[64], (void)table[96];
	(void)table[128], (void)table[160], (void)table[192], (void)table[224];
}

#endif
