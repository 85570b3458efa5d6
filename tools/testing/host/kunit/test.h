/* SPDX-License-Identifier: GPL-2.0-only */
/* As much of KUnit as lets our suites run in user space. */
#ifndef LWC_HOST_KUNIT_H
#define LWC_HOST_KUNIT_H

#include <errno.h>
#include <stdio.h>

#include "../../../lib/algorithms.h"

typedef uint8_t u8;
typedef uint32_t u32;

#define GFP_KERNEL 0
#define PTR_ALIGN(p, n) ((void *)(((uintptr_t)(p) + (n) - 1) / (n) * (n)))
#define KUNIT_PARAM_DESC_SIZE 128

struct kunit {
	const void *param_value;
};

struct kunit_case {
	void (*run)(struct kunit *test);
	const char *name;
	const void *(*next_param)(const void *prev, char *text);
};

struct kunit_suite {
	const char *name;
	struct kunit_case *test_cases;
};

void *kunit_kzalloc(struct kunit *test, size_t len, int flags);
/* Ends a case, or its run with one parameter. */
void kunit_skip(struct kunit *test, const char *why);
void kunit_assert(struct kunit *test, bool ok, const char *file, int line, const char *format, ...)
	__attribute__((__format__(printf, 5, 6)));

#define KUNIT_CASE(function) { function, #function, NULL }
#define KUNIT_CASE_PARAM(function, next) { function, #function, next }

#define KUNIT_ASSERT_TRUE_MSG(test, ok, ...) kunit_assert(test, ok, __FILE__, __LINE__, __VA_ARGS__)
#define KUNIT_ASSERT_EQ(test, a, b) KUNIT_ASSERT_TRUE_MSG(test, (a) == (b), "%s == %s", #a, #b)

#define KUNIT_ARRAY_PARAM(name, array, describe)				\
	static const void *name##_gen_params(const void *prev, char *text)	\
	{									\
		__typeof__(&(array)[0]) row = prev;				\
										\
		row = row ? row + 1 : (array);					\
		if (row < (array) + ARRAY_SIZE(array))				\
			describe(row, text);					\
		else								\
			row = NULL;						\
		return row;							\
	}

#endif
