/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A cursor over a scatterlist.  The kernel's skcipher_walk allocates when a chunk
 * straddles two entries, and scatterwalk's interface changes between kernels.
 *
 * These are inline so that each module loads with insmod alone.
 */
#ifndef LWC_WALK_H
#define LWC_WALK_H

#include <linux/scatterlist.h>

#include "simd.h"

struct lwc_walk {
	struct scatterlist *sg;
	unsigned int offset;	/* from the start of *sg; may lie past its end */
	struct page *dirty;	/* written, and not yet flushed */
};

/*
 * How many of @max bytes lie within one page and one section from here; 0 at the end
 * of the list.  No page is smaller than a section.
 */
static inline unsigned int lwc_walk_span(struct lwc_walk *walk, unsigned int max)
{
	while (walk->sg && walk->offset >= walk->sg->length) {
		walk->offset -= walk->sg->length;
		walk->sg = sg_next(walk->sg);
	}
	if (!walk->sg)
		return 0;
	return min3(max, walk->sg->length - walk->offset,
		    LWC_SECTION_BYTES - (walk->sg->offset + walk->offset) % LWC_SECTION_BYTES);
}

static inline struct page *lwc_walk_page(const struct lwc_walk *walk)
{
	return sg_page(walk->sg) + ((walk->sg->offset + walk->offset) >> PAGE_SHIFT);
}

/* Map the span.  Unmap in the reverse order of mapping. */
static inline u8 *lwc_walk_map(const struct lwc_walk *walk)
{
	return (u8 *)kmap_local_page(lwc_walk_page(walk)) +
	       offset_in_page(walk->sg->offset + walk->offset);
}

/* Ends a walk that wrote.  A flush costs as much as a block of keystream, so each page gets one. */
static inline void lwc_walk_flush(struct lwc_walk *walk)
{
	if (ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE && walk->dirty)
		flush_dcache_page(walk->dirty);
	walk->dirty = NULL;
}

/* Makes @len bytes that were written at @data visible through the page's other mappings. */
static inline void lwc_walk_wrote(struct lwc_walk *walk, u8 *data, unsigned int len)
{
	struct page *page = lwc_walk_page(walk);

	/* Slab pages have none. */
	if (!ARCH_IMPLEMENTS_FLUSH_DCACHE_PAGE || page == walk->dirty || PageSlab(page))
		return;
#ifdef CONFIG_ARM
	/*
	 * On old cores, for a page of no file or process, as a frame's is, flush_dcache_page()
	 * would do just this, but to the whole page.  They need the address aligned.
	 */
	if (!cache_is_vipt_nonaliasing() && !compound_head(page)->mapping) {
		unsigned int skew = (unsigned long)data % L1_CACHE_BYTES;

		__cpuc_flush_dcache_area(data - skew, len + skew);
		return;
	}
#endif
	lwc_walk_flush(walk);
	walk->dirty = page;
}

/* Unmap the span, and step over @len bytes of it. */
static inline void lwc_walk_unmap(struct lwc_walk *walk, u8 *data, unsigned int len, bool written)
{
	if (written)
		lwc_walk_wrote(walk, data, len);
	kunmap_local(data);
	walk->offset += len;
}

/* Copy @len bytes between the list and @buffer; to write zeros, pass NULL. */
static inline int lwc_walk_copy(struct lwc_walk *walk, u8 *buffer, unsigned int len, bool write)
{
	unsigned int done, n;
	u8 *data;

	for (done = 0; done < len; done += n) {
		n = lwc_walk_span(walk, len - done);
		if (!n)
			return -EINVAL;
		data = lwc_walk_map(walk);
		if (!write)
			memcpy(buffer + done, data, n);
		else if (buffer)
			memcpy(data, buffer + done, n);
		else
			memzero_explicit(data, n);
		lwc_walk_unmap(walk, data, n, write);
	}
	return 0;
}

#endif
