/* SPDX-License-Identifier: GPL-2.0-only */
/* The information elements of 802.11: an ID, a length, and that many bytes. */
#ifndef LWC_ELEMENTS_H
#define LWC_ELEMENTS_H

#include "../../../crypto/lib/bytes.h"

#define ELEMENT_SSID		0
#define ELEMENT_RSN		48
#define ELEMENT_MOBILITY_DOMAIN	54
#define ELEMENT_FT		55
#define ELEMENT_VENDOR		221

/* Offsets in an RSN element; past the first count, they need one that lists one of each. */
#define RSN_GROUP		4
#define RSN_PAIRWISE_COUNT	8
#define RSN_PAIRWISE		10
#define RSN_AKM_COUNT		14
#define RSN_AKM			16
#define RSN_PMKID		24

#define SELECTOR_TKIP	0x000fac02

struct elements {
	const uint8_t *at, *end;
};

static inline uint32_t get_selector(const uint8_t *p)
{
	return __builtin_bswap32(lwc_get_le32(p));
}

/* The next element with @id that has at least @size bytes in all, or NULL. */
static inline const uint8_t *next_element(struct elements *list, uint8_t id, size_t size)
{
	while (list->end - list->at >= 2 && list->end - list->at >= 2 + list->at[1]) {
		const uint8_t *element = list->at;

		list->at += 2 + element[1];
		if (element[0] == id && 2U + element[1] >= size)
			return element;
	}
	return NULL;
}

static inline const uint8_t *find_element(struct elements list, uint8_t id, size_t size)
{
	return next_element(&list, id, size);
}

#endif
