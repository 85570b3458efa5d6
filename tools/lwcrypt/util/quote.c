// SPDX-License-Identifier: GPL-2.0-only
/* Any bytes as text in JSON and CSV, on standard output. */

#include <iconv.h>
#include <wchar.h>

#include "../tool.h"

/* The length of the UTF-8 character that starts @text, or 0 if none does. */
static size_t character_length(iconv_t decoder, const char *text)
{
	size_t left = strnlen(text, 4), room = sizeof(wchar_t);
	char *from = (char *)text, *to;
	wchar_t character = 0;

	to = (char *)&character;
	iconv(decoder, &from, &left, &to, &room);
	return character <= 0x10ffff ? from - text : 0;
}

void json_string(const char *text)
{
	iconv_t decoder = iconv_open("WCHAR_T", "UTF-8");
	size_t len;

	if (decoder == (iconv_t)-1)
		fail("out of memory");
	putchar('"');
	for (; *text; text += len ?: 1) {
		len = character_length(decoder, text);
		if (!len)
			fputs("\\ufffd", stdout);
		else if ((unsigned char)*text < ' ')
			printf("\\u%04x", *text);
		else
			printf("%s%.*s", strchr("\"\\", *text) ? "\\" : "", (int)len, text);
	}
	putchar('"');
	iconv_close(decoder);
}

void csv_string(const char *text)
{
	/* Spreadsheets of many countries split at semicolons, and some at tabs. */
	const char *quote = strpbrk(text, ",;\t\"\r\n") ? "\"" : "";
	char first = text[strspn(text, " \t\r\n")];

	/* After an apostrophe, a spreadsheet takes a formula for text. */
	printf("%s%s", quote, first && strchr("=+-@", first) ? "'" : "");
	for (; *text; text++)
		printf(*text == '"' ? "\"%c" : "%c", *text);
	fputs(quote, stdout);
}
