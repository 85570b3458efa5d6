// SPDX-License-Identifier: GPL-2.0-only

#include <stdarg.h>

#include "findings.h"

static struct finding {
	const char *check, *cure;
	bool ok;
	unsigned int blocks;
	char *detail;
} *findings;
static size_t count;
static unsigned int blocked;

const struct lwc_wifi_suite *our_suite_from(const struct lwc_wifi_suite *suite)
{
	while (suite->name && !suite->base)
		suite++;
	return suite->name ? suite : NULL;
}

unsigned int suite_bit(const struct lwc_wifi_suite *suite)
{
	return suite && suite->base ? 1U << (suite - lwc_wifi_suites) : 0;
}

unsigned int our_suites(void)
{
	const struct lwc_wifi_suite *suite;
	unsigned int suites = 0;

	for_each_of_our_suites(suite)
		suites |= suite_bit(suite);
	return suites;
}

const char *suite_names(unsigned int suites)
{
	const struct lwc_wifi_suite *suite;
	static char names[256];
	int len = 0;

	*names = 0;
	for_each_of_our_suites(suite)
		if (suites & suite_bit(suite))
			len += snprintf(names + len, sizeof(names) - len, "%s%s", len ? " and " : "",
					suite->name);
	return names;
}

static void add(struct finding finding, const char *format, va_list args)
{
	findings = reallocarray(findings, count + 1, sizeof(*findings));
	if (!findings || vasprintf(&finding.detail, format, args) < 0)
		fail("out of memory");
	findings[count++] = finding;
	blocked |= finding.blocks;
}

void found_ok(const char *check, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	add((struct finding){ check, .ok = true }, format, args);
	va_end(args);
}

void found_fault(const char *check, unsigned int blocks, const char *cure, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	add((struct finding){ check, cure, .blocks = blocks }, format, args);
	va_end(args);
}

static const char *state_of(const struct finding *finding, const struct lwc_wifi_suite *asked)
{
	return finding->ok ? "ok" : finding->blocks & suite_bit(asked) ? "problem" : "note";
}

static bool ready(const struct lwc_wifi_suite *suite)
{
	return !(blocked & suite_bit(suite));
}

static void print_text(const struct lwc_wifi_suite *asked)
{
	const struct lwc_wifi_suite *suite;
	const struct finding *f;

	for (f = findings; f < findings + count; f++) {
		printf("%-7s  %-8s  %s\n", state_of(f, asked), f->check, f->detail);
		if (f->cure && (f + 1 == findings + count || f[1].cure != f->cure))
			printf("%19sCure: %s\n", "", f->cure);
	}
	for_each_of_our_suites(suite)
		printf("%s %s.\n", suite->name,
		       ready(suite) ? "can work here" : "cannot work here yet");
}

static void print_json(const struct lwc_wifi_suite *asked)
{
	const struct lwc_wifi_suite *suite;
	const struct finding *f;
	const char *comma = "";

	printf("{\"version\": 1, \"ready\": %s, \"suites\": {", ready(asked) ? "true" : "false");
	for_each_of_our_suites(suite) {
		printf("%s\"%s\": %s", comma, suite->name, ready(suite) ? "true" : "false");
		comma = ", ";
	}
	fputs("}, \"checks\": [", stdout);
	for (f = findings; f < findings + count; f++) {
		printf("%s\n  {\"check\": \"%s\", \"state\": \"%s\", \"detail\": ",
		       f > findings ? "," : "", f->check, state_of(f, asked));
		json_string(f->detail);
		fputs(", \"cure\": ", stdout);
		if (f->cure)
			json_string(f->cure);
		fputs(f->cure ? "}" : "null}", stdout);
	}
	puts("\n]}");
}

bool print_findings(const struct lwc_wifi_suite *asked, bool json)
{
	(json ? print_json : print_text)(asked);
	return ready(asked);
}
