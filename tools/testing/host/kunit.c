// SPDX-License-Identifier: GPL-2.0-only
/* Runs the KUnit suites in user space, and prints "ok" or "not ok" for each case and parameter. */

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include "../../../kunit/support.h"

static jmp_buf abandon;
static const char *why_skipped;
static void **allocations;
static size_t allocated;

void *kunit_kzalloc(struct kunit *test, size_t len, int flags)
{
	allocations = reallocarray(allocations, allocated + 1, sizeof(*allocations));
	if (!allocations)
		abort();
	return allocations[allocated++] = calloc(1, len ?: 1);
}

void kunit_assert(struct kunit *test, bool ok, const char *file, int line, const char *format, ...)
{
	va_list args;

	if (ok)
		return;
	printf("# %s:%d: failed: ", file, line);
	va_start(args, format);
	vprintf(format, args);
	va_end(args);
	putchar('\n');
	longjmp(abandon, 1);
}

void kunit_skip(struct kunit *test, const char *why)
{
	why_skipped = why;
	longjmp(abandon, 1);
}

static bool run_once(const char *suite, const struct kunit_case *c, const void *param,
		     const char *text)
{
	struct kunit test = { param };
	volatile bool ok = false;

	why_skipped = NULL;
	if (!setjmp(abandon)) {
		c->run(&test);
		ok = true;
	}
	while (allocated)
		free(allocations[--allocated]);
	printf("%s %s %s%s%s%s%s\n", ok || why_skipped ? "ok" : "not ok", suite, c->name,
	       param ? " " : "", text, why_skipped ? " # SKIP " : "", why_skipped ?: "");
	return ok || why_skipped;
}

static bool run_case(const char *suite, const struct kunit_case *c)
{
	char text[KUNIT_PARAM_DESC_SIZE];
	const void *param = NULL;
	bool ok = c->next_param || run_once(suite, c, NULL, "");

	while (c->next_param && (param = c->next_param(param, text)))
		ok &= run_once(suite, c, param, text);
	return ok;
}

int main(void)
{
	static const struct kunit_suite * const suites[] = {
		&lwc_hd_suite, &lwc_ccm_suite, &lwc_aead_suite, &lwc_skcipher_suite, &lwc_cores_suite,
		&lwc_sensor_suite, &lwc_stretch_suite, &lwc_table_suite,
#ifdef WITH_PEERS
		&lwc_cryptopp_suite, &lwc_openssl_suite,
#endif
		NULL
	};
	const struct kunit_suite * const *suite;
	const struct kunit_case *c;
	int status = 0;

	setvbuf(stdout, NULL, _IOLBF, 0);
	for (suite = suites; *suite; suite++)
		for (c = (*suite)->test_cases; c->run; c++)
			status |= !run_case((*suite)->name, c);
	return status;
}
