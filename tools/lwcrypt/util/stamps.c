// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>
#include <math.h>
#include <time.h>

#include "stamps.h"

#define DIGITS		"0123456789"
#define CAPITALS	"ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NARROW_SPACE	"\xe2\x80\xaf"
#define HOUR		3600
#define DAY		86400
/* A date without a year gets 1972, which has every day and lies before the earliest true date. */
#define NO_YEAR		72
#define EARLIEST	(4 * 365 * DAY)

const char * const date_order_names[DATE_ORDERS] = { "dmy", "mdy", "ymd" };

/* The time of day in a stamp. */
struct clock {
	const char *start, *end;	/* of its text, with any AM, PM and zone */
	int parts;			/* how many numbers with colons between it has */
	int whole;			/* seconds since midnight, if its first part is hours */
	double fraction;		/* of its last part */
	double zone;			/* seconds east of Greenwich, or NAN */
	char mark;			/* before the fraction, or 0 */
};

static void read_half_day(struct clock *clock)
{
	const char *at = clock->end + strspn(clock->end, " ");
	bool points;

	/* Newer locales put a narrow no-break space here. */
	at += strncmp(at, NARROW_SPACE, strlen(NARROW_SPACE)) ? 0 : strlen(NARROW_SPACE);
	points = !strncasecmp(at, "a.m.", 4) || !strncasecmp(at, "p.m.", 4);
	if (!points && strncasecmp(at, "AM", 2) && strncasecmp(at, "PM", 2))
		return;
	clock->whole = clock->whole % (DAY / 2) + (toupper(*at) == 'P' ? DAY / 2 : 0);
	clock->end = at + (points ? 4 : 2);
}

/* A name such as CET has no one meaning, so it is taken for the local zone. */
static void read_zone(struct clock *clock)
{
	const char *at = clock->end + strspn(clock->end, " "), *end;
	size_t name = strspn(at, CAPITALS);
	struct tm zone = { 0 };

	if (*at == 'Z' || !strncmp(at, "UTC", 3) || !strncmp(at, "GMT", 3))
		clock->zone = 0;
	if (name == 3 || name == 4 || *at == 'Z')
		at += name;
	/* musl's strptime() has no %z. */
	end = *at == '+' || *at == '-' ? strptime(at + 1, "%H", &zone) : NULL;
	if (end) {
		if (*end && *end != ' ')
			end = strptime(end + (*end == ':'), "%M", &zone) ?: end;
		clock->zone = (*at == '-' ? -60 : 60) * (60 * zone.tm_hour + zone.tm_min);
		/* The zone's name may follow its offset. */
		name = *end == ' ' ? strspn(end + 1, CAPITALS) : 0;
		at = name && !end[1 + name] ? end + 1 + name : end;
	}
	clock->end = at;
}

static bool find_clock(const char *text, struct clock *clock)
{
	const char *at = strchr(text, ':');
	double weight = 1;
	size_t len;

	while (at && at > text && isdigit((unsigned char)at[-1]))
		at--;
	if (!at || *at == ':' || strspn(at, DIGITS) > 4)
		return false;
	*clock = (struct clock){ at, .parts = 1, .whole = atoi(at) * HOUR, .zone = NAN };
	for (at += strspn(at, DIGITS); *at == ':' && clock->parts < 3; at += 1 + len) {
		len = strspn(at + 1, DIGITS);
		if (!len || len > 2 || atoi(at + 1) > 60)
			return false;
		clock->whole += atoi(at + 1) * (++clock->parts == 2 ? 60 : 1);
	}
	/* Milliseconds may follow a third colon. */
	len = *at ? strspn(at + 1, DIGITS) : 0;
	if ((len && strchr(".,", *at)) || (len == 3 && *at == ':')) {
		for (clock->mark = *at++; len--; at++) {
			weight /= 10;
			clock->fraction += (*at - '0') * weight;
		}
	}
	clock->end = at;
	read_half_day(clock);
	read_zone(clock);
	return true;
}

/* What stands around the clock, with one dash between its parts. */
static bool find_date(const char *text, const struct clock *clock, char *date, size_t size)
{
	const char *stop = clock->start, *at;
	size_t len = 0;

	if (stop > text + 1 && stop[-1] == 'T' && isdigit((unsigned char)stop[-2]))
		stop--;
	for (at = text; *at && len < size - 1; at++) {
		if ((at < stop || at >= clock->end) && isalnum((unsigned char)*at))
			date[len++] = *at;
		else if (len && date[len - 1] != '-')
			date[len++] = '-';
	}
	date[len - (len && date[len - 1] == '-')] = 0;
	return !*at;
}

/* In seconds since 1970, or NAN if @date is none in that @order. */
static double since_1970(const char *date, enum date_order order, const struct clock *clock)
{
	static const char * const ordered[DATE_ORDERS][2] = {
		{ "%d-%m-%Y", "%d-%m-%y" }, { "%m-%d-%Y", "%m-%d-%y" }, { "%y-%m-%d", "%y-%m-%d" },
	};
	const char * const spellings[] = {
		"%Y-%m-%d", ordered[order][0], ordered[order][1], "%Y%m%d", "%Y-%b-%d", "%d-%b-%Y",
		"%d-%b-%y", "%b-%d-%Y", "%a-%d-%b-%Y", "%a-%b-%d-%Y", "%b-%d",
	};
	const char *end;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(spellings); i++) {
		struct tm day = {
			clock->whole % 60, clock->whole / 60 % 60, clock->whole / HOUR,
			.tm_year = NO_YEAR, .tm_isdst = -1
		};

		end = strptime(date, spellings[i], &day);
		/* To %Y, 26 is a year of the first century. */
		if (end && !*end && day.tm_year >= 0)
			return clock->fraction +
			       (isnan(clock->zone) ? mktime(&day) : timegm(&day) - clock->zone);
	}
	return NAN;
}

/*
 * The order of day and month matters only once the date changes.  If one order then has the
 * log go on within the hour, the others would have it leap by weeks.
 */
static enum stamp_kind read_dated(struct stamps *stamps, const char *date, const struct clock *clock)
{
	double since[DATE_ORDERS], least = INFINITY, most = -INFINITY, at;
	unsigned int valid = 0, close = 0;
	enum date_order order;

	for (order = 0; order < DATE_ORDERS; order++) {
		at = stamps->ruled_out >> order & 1 ? NAN : since_1970(date, order, clock);
		if (!stamps->started)
			stamps->first[order] = at;
		since[order] = at - stamps->first[order];
		least = fmin(least, since[order]);
		most = fmax(most, since[order]);
		valid |= !isnan(at) << order;
		close |= (fabs(since[order] - stamps->last) < HOUR) << order;
	}
	if (!valid)
		return STAMP_NONE;
	if (most - least > 0.001) {
		if (__builtin_popcount(close) != 1)
			return STAMP_NEEDS_ORDER;
		valid = close;
		notice("the log's dates are read as %s, since it would otherwise leap by weeks",
		       date_order_names[__builtin_ctz(valid)]);
	}
	stamps->ruled_out = ~valid;
	stamps->last = since[__builtin_ctz(valid)];
	return STAMP_READ;
}

static enum stamp_kind read_undated(struct stamps *stamps, const struct clock *clock, double scale)
{
	double at = clock->whole + clock->fraction;

	/* 10:30.5 is minutes and seconds, as spreadsheets show them; 10:30 needs a unit. */
	if (clock->parts == 2 && (clock->mark || scale == 1))
		at = clock->whole / 60 + clock->fraction;
	else if (clock->parts == 2 && scale != 60)
		return STAMP_NONE;
	if (!stamps->started)
		stamps->first[0] = at;
	at -= stamps->first[0];
	/* A time of day starts again at midnight. */
	stamps->last = at + DAY * fmax(ceil((stamps->last - at - DAY / 2) / DAY), 0);
	return STAMP_READ;
}

/* Respells a stamp such as 20260304T100000 or 2026-03-04_10-00-00 into @to, or returns @text. */
static const char *with_colons(const char *text, char *to, size_t size)
{
	const char *at = text;
	char digits[15] = "";
	size_t len;

	for (len = 0; len < 14; digits[len++] = *at++) {
		at += len > 2 && len % 2 == 0 && *at && strchr("-_./ T", *at);
		if (!isdigit((unsigned char)*at))
			return text;
	}
	snprintf(to, size, "%.8s %.2s:%.2s:%.2s%s", digits, digits + 8, digits + 10, digits + 12, at);
	return strncmp(text, "20", 2) || isdigit((unsigned char)*at) ? text : to;
}

enum stamp_kind stamp_read(struct stamps *stamps, const char *text, double scale)
{
	char date[64], respelt[64];
	enum stamp_kind kind;
	struct clock clock;

	text = with_colons(text, respelt, sizeof(respelt));
	if (!find_clock(text, &clock) || !find_date(text, &clock, date, sizeof(date)) ||
	    (stamps->started && stamps->dated != !!*date) || (*date && clock.whole > DAY))
		return STAMP_NONE;
	kind = *date ? read_dated(stamps, date, &clock) : read_undated(stamps, &clock, scale);
	if (kind == STAMP_READ) {
		stamps->started = true;
		stamps->dated = *date;
		stamps->mark = clock.mark ?: stamps->mark;
	}
	return kind;
}

bool stamp_valid(const char *text)
{
	return stamp_read(&(struct stamps){ 0 }, text, 1) == STAMP_READ;
}

double stamp_epoch(const struct stamps *stamps, double near)
{
	double epoch = NAN;
	enum date_order order;

	for (order = 0; stamps->dated && order < DATE_ORDERS; order++)
		if (!(stamps->ruled_out >> order & 1) && stamps->first[order] > EARLIEST &&
		    !(fabs(epoch - near) < fabs(stamps->first[order] - near)))
			epoch = stamps->first[order];
	return epoch;
}
