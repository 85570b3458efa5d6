// SPDX-License-Identifier: GPL-2.0-only

#include <stdarg.h>

#include "findings.h"

static struct finding {
	const char *check, *cure;
	bool ok;
	unsigned int blocks;
	const char *detail;
	struct key_finding about;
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

static const char *text_from(const char *format, va_list args)
{
	char *text;

	if (vasprintf(&text, format, args) < 0)
		fail("out of memory");
	return text;
}

const char *text_of(const char *format, ...)
{
	const char *text;
	va_list args;

	va_start(args, format);
	text = text_from(format, args);
	va_end(args);
	return text;
}

static void add(struct finding finding, const char *format, va_list args)
{
	findings = reallocarray(findings, count + 1, sizeof(*findings));
	if (!findings)
		fail("out of memory");
	finding.detail = text_from(format, args);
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

void found_key(const struct key_finding *key, const char *format, ...)
{
	const char *cure = key->could_be_better ? key->advice : NULL;
	va_list args;

	va_start(args, format);
	add((struct finding){ "key", cure, .ok = !cure, .about = *key }, format, args);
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
		if (f->about.key)
			printf("%19sAdvice: %s\n", "", f->about.advice);
		else if (f->cure && (f + 1 == findings + count || f[1].cure != f->cure))
			printf("%19sCure: %s\n", "", f->cure);
	}
	for_each_of_our_suites(suite)
		printf("%s %s.\n", suite->name,
		       ready(suite) ? "can work here" : "cannot work here yet");
}

/* A member of an object after its first, which is null if @text is. */
static void print_member(const char *name, const char *text)
{
	printf(", \"%s\": ", name);
	if (text)
		json_string(text);
	else
		fputs("null", stdout);
}

static void print_key(const struct key_finding *found)
{
	const struct key *key = found->key;

	printf(", \"key\": {\"index\": %u", key->index);
	print_member("radio", key->radio);
	print_member("interface", key->interface);
	print_member("peer", *key->peer ? key->peer : NULL);
	print_member("suite", found->suite);
	print_member("done_by", key->in_radio ? "radio" : "cpu");
	print_member("code", found->code);
	print_member("advice", found->advice);
	putchar('}');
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
		printf("%s\n  {\"check\": \"%s\", \"state\": \"%s\"",
		       f > findings ? "," : "", f->check, state_of(f, asked));
		print_member("detail", f->detail);
		print_member("cure", f->cure);
		if (f->about.key)
			print_key(&f->about);
		putchar('}');
	}
	puts("\n]}");
}

bool print_findings(const struct lwc_wifi_suite *asked, bool json)
{
	(json ? print_json : print_text)(asked);
	return ready(asked);
}
