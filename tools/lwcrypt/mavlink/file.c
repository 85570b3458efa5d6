// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "file.h"

/* The other half holds what came before, while the layout is not known. */
#define READ_SIZE	(SCANNER_INPUT / 2)
/* Enough to empty the largest pipe. */
#define LAST_READS	32
#define PAUSE		100	/* milliseconds */
/* Other data has a frame's checksum once in 65,536 bytes, but not so many frames in a row. */
#define CONVINCING	4

static volatile sig_atomic_t stop_signal;
static int read_error;

static void on_signal(int number)
{
	stop_signal = number;
}

/* One request may come as two signals: timeout(1) sends to its child, and then to the group. */
static void catch_signals(void)
{
	static const int signals[] = { SIGHUP, SIGINT, SIGTERM };
	struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART }, before;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(signals); i++)
		if (!sigaction(signals[i], NULL, &before) && before.sa_handler != SIG_IGN)
			sigaction(signals[i], &action, NULL);
}

/*
 * By the commoner of the two gaps between frames; the start of the input counts as a frame's
 * end.  Returns GUESS until it can tell, and passes over what is too far back to keep.
 */
static enum layout guess_layout(struct scanner *s, enum flow flow)
{
	size_t at = s->start, last = s->start;
	int raw = 0, tlog = 0, carriers = 0;
	struct mav_frame frame;

	while (at < s->end) {
		if (mav_parse(&frame, s->buffer + at, s->end - at) != MAV_WHOLE) {
			at++;
			continue;
		}
		raw += at == last;
		tlog += at == last + TLOG_STAMP;
		carriers += mav_is_extension(&frame);
		at += frame.len;
		last = at;
	}
	if (raw + tlog >= (flow == FLOWING ? CONVINCING : 1) ||
	    carriers >= (flow == ENDED ? 1 : CONVINCING))
		return tlog > raw ? TLOG : RAW;
	if (flow == ENDED)
		scanner_skip(s, s->end - s->start);
	else if (s->end - s->start > READ_SIZE)
		scanner_skip(s, s->end - s->start - READ_SIZE);
	return GUESS;
}

static enum flow read_more(struct scanner *scanner)
{
	bool stopping = stop_signal;
	ssize_t n;

	if (poll(&(struct pollfd){ STDIN_FILENO, POLLIN }, 1, stopping ? 0 : PAUSE) <= 0)
		return stopping ? ENDED : PAUSED;
	n = read(STDIN_FILENO, scanner_space(scanner), READ_SIZE);
	if (n < 0)
		read_error = errno;
	else
		scanner->end += n;
	return n > 0 ? FLOWING : ENDED;
}

static void flush_output(void)
{
	if (fflush(stdout) || ferror(stdout))
		fail("cannot write standard output: %s", strerror(errno));
}

bool read_frames(struct scanner *scanner, enum layout layout,
		 void (*each)(const struct mav_frame *frame))
{
	int reads_left = LAST_READS;
	struct mav_frame frame;
	enum flow flow;

	if (isatty(STDOUT_FILENO))
		usage_error("the output is binary; redirect it");
	catch_signals();
	do {
		flow = stop_signal && reads_left-- == 0 ? ENDED : read_more(scanner);
		if (layout == GUESS)
			layout = guess_layout(scanner, flow);
		if (layout == GUESS && flow != ENDED)
			continue;
		scanner->tlog = layout == TLOG;
		/* A file may pause anywhere, so the scanner is not told. */
		while (scanner_next(scanner, &frame, flow == ENDED ? ENDED : FLOWING))
			each(&frame);
		flush_output();
	} while (flow != ENDED);
	return reads_left >= 0 && !read_error;
}

void write_frame(void *stamp, const uint8_t *frame, size_t len)
{
	if (stamp)
		fwrite_unlocked(stamp, TLOG_STAMP, 1, stdout);
	fwrite_unlocked(frame, len, 1, stdout);
}

void end_output(void)
{
	int number;

	flush_output();
	if (read_error)
		fail("cannot read standard input: %s", strerror(read_error));
	number = stop_signal;
	/* Not status 0: whoever fed us may have had more, and "seal && rm" would lose that. */
	if (number) {
		signal(number, SIG_DFL);
		raise(number);
	}
}
