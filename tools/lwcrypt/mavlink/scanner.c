// SPDX-License-Identifier: GPL-2.0-only
/*
 * Without a dialect, a checksum is only 8 bits of evidence, and a false frame would
 * swallow real ones.  So a frame of a kind not seen before must either adjoin both
 * its neighbours, or have no other frame begin inside it.
 */

#include "scanner.h"
#include "tally.h"

enum verdict { SKIP, WAIT, TAKE };

static uint64_t seen_key(const struct mav_frame *frame)
{
	return 1ULL << 32 | frame->id << 8 | frame->extra;
}

static bool familiar(struct scanner *s, const struct mav_frame *frame)
{
	return s->sealed ? mav_is_extension(frame) : s->seen[frame->id % SEEN_IDS] == seen_key(frame);
}

/* Whether the next frame, or the end of what has come, follows at once. */
static bool adjoins_next(const struct scanner *s, const struct mav_frame *frame)
{
	size_t next = s->start + frame->len + (s->tlog ? TLOG_STAMP : 0);

	return next >= s->end || s->buffer[next] == MAV_V1 || s->buffer[next] == MAV_V2;
}

/* SKIP if another frame begins between @from and @to, WAIT if one may, or else TAKE. */
static enum verdict check_overlap(struct scanner *s, size_t from, size_t to, bool familiar_only,
				  enum flow flow)
{
	enum verdict verdict = TAKE;
	struct mav_frame other;
	enum mav_shape shape;

	for (; from < to; from++) {
		shape = mav_parse(&other, s->buffer + from, s->end - from);
		if (shape == MAV_WHOLE && (!familiar_only || familiar(s, &other)))
			return SKIP;
		if (shape == MAV_INCOMPLETE && flow == FLOWING)
			verdict = WAIT;
	}
	return verdict;
}

static enum verdict judge(struct scanner *s, struct mav_frame *frame, enum flow flow)
{
	enum mav_shape shape = mav_parse(frame, s->buffer + s->start, s->end - s->start);
	size_t stamp = s->tlog ? TLOG_STAMP : 0, end;
	struct mav_frame after_stamp;

	if (shape == MAV_NO_FRAME && !s->sealed && s->gap >= stamp) {
		shape = mav_unknown(s->buffer + s->start, s->end - s->start);
		if (shape == MAV_WHOLE && !tally[UNKNOWN_FLAGS]++)
			notice("frames with an incompatibility flag that we do not know are dropped, and counted as unknown_flags; turn off that extension of MAVLink, such as 32-bit system ids");
		return shape == MAV_INCOMPLETE && flow == FLOWING ? WAIT : SKIP;
	}
	if (shape == MAV_NO_FRAME || (shape == MAV_INCOMPLETE && flow == ENDED))
		return SKIP;
	/* In a pause, give up on a frame's start only for a whole frame behind it. */
	if (shape == MAV_INCOMPLETE)
		return flow == PAUSED && check_overlap(s, s->start + 1, s->end, s->sealed, flow) == SKIP ?
		       SKIP : WAIT;
	/* A time stamp has any bytes, so within one, the frame in its usual place goes first. */
	if (s->gap < stamp && s->start + stamp - s->gap < s->end) {
		end = s->start + stamp - s->gap;
		shape = mav_parse(&after_stamp, s->buffer + end, s->end - end);
		if (shape == MAV_WHOLE || (shape == MAV_INCOMPLETE && flow == FLOWING))
			return shape == MAV_WHOLE ? SKIP : WAIT;
	}

	end = s->start + frame->len;
	if (familiar(s, frame) && adjoins_next(s, frame))
		return TAKE;
	/*
	 * No checksum covers a signature, so bytes missing there show only in the next frame.
	 * A plain payload may hold frames; a sealed one cannot, and is searched whole.
	 */
	if (familiar(s, frame) && !s->sealed)
		return check_overlap(s, frame->payload + frame->payload_len + 2 - s->buffer, end, true, flow);
	if (s->sealed || s->gap != stamp || !adjoins_next(s, frame))
		return check_overlap(s, s->start + 1, end, s->sealed, flow);
	s->seen[frame->id % SEEN_IDS] = seen_key(frame);
	return TAKE;
}

void scanner_skip(struct scanner *s, size_t len)
{
	s->start += len;
	s->gap += len;
}

bool scanner_next(struct scanner *s, struct mav_frame *frame, enum flow flow)
{
	enum verdict verdict = SKIP;

	while (s->start < s->end && (verdict = judge(s, frame, flow)) == SKIP)
		scanner_skip(s, 1);
	s->before = s->gap;
	if (verdict == TAKE && s->tlog && s->gap >= TLOG_STAMP) {
		memcpy(s->stamp, frame->data - TLOG_STAMP, TLOG_STAMP);
		s->gap -= TLOG_STAMP;
	}
	if (verdict == TAKE || flow == ENDED) {
		tally[STRAY_BYTES] += s->gap;
		s->gap = 0;
	}
	if (verdict == TAKE)
		s->start += frame->len;
	return verdict == TAKE;
}

uint8_t *scanner_space(struct scanner *s)
{
	size_t drop = s->start - lwc_min(s->start, TLOG_STAMP);

	memmove(s->buffer, s->buffer + drop, s->end - drop);
	s->start -= drop;
	s->end -= drop;
	return s->buffer + s->end;
}
