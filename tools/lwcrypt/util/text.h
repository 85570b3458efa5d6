/* SPDX-License-Identifier: GPL-2.0-only */
/* The one reader of text input: files as people save them, and live lines. */
#ifndef LWC_TEXT_H
#define LWC_TEXT_H

#include <iconv.h>

#include "../tool.h"

#define TEXT_BUFFER 4096

/**
 * struct text - a file being read
 * @fd: open
 * @path: for messages
 * @from_utf16: the converter, if the file's byte order mark asks for one
 * @raw: what has been read and not converted
 * @raw_len: how much
 * @ready: what has been converted
 * @at: the next byte in @ready
 * @ready_len: the end of those
 * @after_cr: whether a line feed now would belong to the line before
 */
struct text {
	int fd;
	const char *path;
	iconv_t from_utf16;
	char raw[TEXT_BUFFER], ready[2 * TEXT_BUFFER];
	size_t raw_len, at, ready_len;
	bool after_cr;
};

/* "-" is standard input.  The file is claimed as an input. */
void text_open(struct text *text, const char *path);
void text_close(struct text *text);
/*
 * The next byte, or EOF.  The byte order mark is gone, UTF-16 has become UTF-8, and every
 * kind of line end is '\n'.  It never waits for more than the byte that it returns.
 */
int text_next(struct text *text);

#endif
