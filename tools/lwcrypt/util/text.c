// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "text.h"

static bool read_more(struct text *text)
{
	ssize_t len;

	do {
		len = read(text->fd, text->raw + text->raw_len, sizeof(text->raw) - text->raw_len);
	} while (len < 0 && errno == EINTR);
	if (len < 0)
		fail("cannot read %s: %s", text->path, strerror(errno));
	text->raw_len += len;
	return len;
}

static void consume(struct text *text, size_t len)
{
	text->raw_len -= len;
	memmove(text->raw, text->raw + len, text->raw_len);
}

/* A byte at a time, and only while they fit, so that a short live line is not held up. */
static bool starts_with(struct text *text, const char *mark)
{
	size_t i;

	for (i = 0; mark[i]; i++)
		if ((i == text->raw_len && !read_more(text)) || text->raw[i] != mark[i])
			return false;
	return true;
}

void text_open(struct text *text, const char *path)
{
	bool standard = !strcmp(path, "-");

	memset(text, 0, sizeof(*text));
	text->path = standard ? "standard input" : path;
	text->fd = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
	if (text->fd < 0)
		fail("cannot open %s: %s", text->path, strerror(errno));
	claim_input(path);

	if (starts_with(text, "\xef\xbb\xbf")) {
		consume(text, 3);
	} else if (starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff")) {
		text->from_utf16 = iconv_open("UTF-8", "UTF-16");
		if (text->from_utf16 == (iconv_t)-1)
			fail("%s is UTF-16, which this system cannot convert; save it as UTF-8",
			     text->path);
	}
}

void text_close(struct text *text)
{
	if (text->from_utf16)
		iconv_close(text->from_utf16);
	close(text->fd);
}

/* Half a character stays in the raw buffer until the rest comes. */
static void convert(struct text *text)
{
	size_t left = text->raw_len, room = sizeof(text->ready);
	char *from = text->raw, *to = text->ready;

	if (!text->from_utf16) {
		to = mempcpy(to, from, left);
		left = 0;
	} else if (iconv(text->from_utf16, &from, &left, &to, &room) == (size_t)-1 && errno == EILSEQ) {
		fail("%s is damaged UTF-16; save it again, as UTF-8", text->path);
	}
	consume(text, text->raw_len - left);
	text->at = 0;
	text->ready_len = to - text->ready;
}

static int next_byte(struct text *text)
{
	while (text->at == text->ready_len) {
		convert(text);
		if (!text->ready_len && !read_more(text))
			return EOF;
	}
	return (unsigned char)text->ready[text->at++];
}

int text_next(struct text *text)
{
	int c = next_byte(text);

	if (c == '\n' && text->after_cr)
		c = next_byte(text);
	text->after_cr = c == '\r';
	return text->after_cr ? '\n' : c;
}
