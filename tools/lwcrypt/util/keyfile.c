// SPDX-License-Identifier: GPL-2.0-only
/* Key files, as editors save them.  No message here shows any part of a key. */

#include <ctype.h>
#include <errno.h>
#include <unistd.h>

#include "text.h"

#define MAX_FILE 16384

char *read_secret_text(const char *path, size_t *len)
{
	struct text *file = secret_alloc(sizeof(*file));
	char *content = secret_alloc(MAX_FILE + 1);
	int c;

	/* A name that no file has may be the secret itself, so it is not shown. */
	if (access(path, F_OK))
		fail("cannot open the key or passphrase file: %s; give the name of a file that holds the secret, never the secret",
		     strerror(errno));
	text_open(file, path);
	for (*len = 0; (c = text_next(file)) != EOF; content[(*len)++] = c)
		if (*len == MAX_FILE)
			fail("%s is over %d bytes, so it is no key file; check its name", path, MAX_FILE);
	text_close(file);
	return content;
}

static const char *describe(const char *text, size_t i)
{
	unsigned char c = text[i];

	if (tolower(c) == 'x' && i && text[i - 1] == '0')
		return "a 0x prefix";
	if (c == '#')
		return "a comment";
	if (c == '"' || c == '\'')
		return "a quotation mark";
	if (c < 0x80 && ispunct(c))
		return "punctuation";
	if (c < 0x80 && isalpha(c))
		return "a letter past f";
	return c < 0x80 ? "binary data" : "binary data or a character outside ASCII";
}

size_t parse_hex(const char *what, const char *text, size_t text_len, uint8_t *out, size_t max)
{
	void (*refuse)(const char *, ...) = strncmp(what, "--", 2) ? fail : usage_error;
	size_t digits = 0, line = 1, line_start = 0, i;

	for (i = 0; i < text_len; i++) {
		unsigned char c = text[i];

		if (c == '\n') {
			line++;
			line_start = i + 1;
		} else if (c == 0xc2 && i + 1 < text_len && (unsigned char)text[i + 1] == 0xa0) {
			i++;	/* a no-break space, as pasted from a page */
		} else if (isxdigit(c)) {
			uint8_t value = (c & 15) + (c >> 6) * 9;

			if (digits / 2 < max)
				out[digits / 2] = digits % 2 ? out[digits / 2] | value : value << 4;
			digits++;
		} else if (!isspace(c)) {
			refuse("%s has %s at line %zu, column %zu; it takes only hex digits and spaces",
			       what, describe(text, i), line, i - line_start + 1);
		}
	}
	if (digits % 2)
		refuse("%s has an odd number of hex digits, %zu; one is missing or extra", what, digits);
	if (digits / 2 > max)
		refuse("%s has %zu bytes, and the most is %zu", what, digits / 2, max);
	return digits / 2;
}

size_t read_key_file(const char *path, uint8_t *key, size_t max)
{
	size_t len;
	const char *text = read_secret_text(path, &len);

	len = parse_hex(path, text, len, key, max);
	if (!len)
		fail("%s is empty; it should hold a key in hex", path);
	return len;
}

const uint8_t *read_key_for(const struct lwc_algorithm *algorithm, const char *path,
			    size_t *key_len, void **context)
{
	uint8_t *key = secret_alloc(1024);
	size_t len = read_key_file(path, key, 1024);

	if (!lwc_takes_key(algorithm, len))
		fail("%s holds %zu bytes, and %s takes %s; make a key with: lwcrypt keygen --cipher '%s' FILE",
		     path, len, algorithm->name, key_sizes_text(algorithm), algorithm->name);
	*context = secret_alloc(lwc_context_size(algorithm));
	if (lwc_set_key(algorithm, *context, key, len))
		fail("%s holds a weak key, whose round keys are all zero; make one with lwcrypt keygen",
		     path);
	if (key_len)
		*key_len = len;
	return key;
}
