// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>
#include <math.h>

#include "stamps.h"

#define DIGITS		"0123456789"
#define CAPITALS	"ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NARROW_SPACE	"\xe2\x80\xaf"
#define HOUR		3600
#define DAY		86400
/* 1972, which has every day, and is too early to be taken for a true date. */
#define NO_YEAR		72
#define ALL_ORDERS	((1 << DATE_ORDERS) - 1)

const char * const date_order_names[DATE_ORDERS] = { "dmy", "mdy", "ymd" };

/**
 * struct clock - the time of day in a stamp
 * @start: of its text
 * @end: likewise, past any AM, PM and zone
 * @parts: how many numbers with colons between it has
 * @whole: seconds since midnight, if its first part is hours
 * @fraction: of its last part
 * @mark: before the fraction, or 0
 * @zone: seconds east of Greenwich, or NAN
 */
struct clock {
	const char *start, *end;
	int parts;
	long whole;
	double fraction;
	char mark;
	double zone;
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

	if (name == 3 || name == 4) {
		if (!strncmp(at, "UTC", 3) || !strncmp(at, "GMT", 3))
			clock->zone = 0;
		at += name;
		clock->end = at;
	}
	end = strptime(at, "%z", &zone);
	if (end) {
		clock->zone = zone.tm_gmtoff;
		/* Go writes the zone's name after its offset. */
		name = *end == ' ' ? strspn(end + 1, CAPITALS) : 0;
		clock->end = name && !end[1 + name] ? end + 1 + name : end;
	}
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
	/* Intel's Power Gadget writes a colon before the milliseconds. */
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

static void read_date(struct stamps *stamps, const char *date)
{
	static const struct { const char *format; unsigned int orders; } spellings[] = {
		{ "%Y-%m-%d", ALL_ORDERS }, { "%Y%m%d", ALL_ORDERS }, { "%Y-%b-%d", ALL_ORDERS },
		{ "%d-%b-%Y", ALL_ORDERS }, { "%d-%b-%y", ALL_ORDERS }, { "%b-%d-%Y", ALL_ORDERS },
		{ "%a-%d-%b-%Y", ALL_ORDERS }, { "%a-%b-%d-%Y", ALL_ORDERS },
		{ "%d-%m-%Y", 1 << DMY }, { "%d-%m-%y", 1 << DMY },
		{ "%m-%d-%Y", 1 << MDY }, { "%m-%d-%y", 1 << MDY }, { "%y-%m-%d", 1 << YMD },
		/* As syslog has it, without a year. */
		{ "%b-%d", ALL_ORDERS },
	};
	enum date_order order;
	const char *end;
	size_t i;

	strcpy(stamps->date, date);
	stamps->valid = 0;
	for (i = 0; i < ARRAY_SIZE(spellings); i++) {
		struct tm day = { .tm_year = NO_YEAR, .tm_isdst = -1 };

		end = strptime(date, spellings[i].format, &day);
		/* To %Y, 26 is a year of the first century. */
		if (!end || *end || day.tm_year < 0)
			continue;
		stamps->valid |= spellings[i].orders;
		for (order = 0; order < DATE_ORDERS; order++)
			if (spellings[i].orders >> order & 1)
				stamps->days[order] = day;
	}
}

static double since_1970(struct tm day, const struct clock *clock)
{
	day.tm_hour = clock->whole / HOUR;
	day.tm_min = clock->whole / 60 % 60;
	day.tm_sec = clock->whole % 60;
	return clock->fraction + (isnan(clock->zone) ? mktime(&day) : timegm(&day) - clock->zone);
}

/*
 * The order of day and month matters only once the date changes.  If one order then has the
 * log go on within the hour, the others would have it leap by weeks.
 */
static enum stamp_kind read_dated(struct stamps *stamps, const struct clock *clock)
{
	double since[DATE_ORDERS], least = INFINITY, most = -INFINITY, at, step;
	unsigned int live = stamps->valid & ~stamps->ruled_out, close = 0;
	enum date_order order;

	if (!live)
		return STAMP_NONE;
	for (order = 0; order < DATE_ORDERS; order++) {
		if (!(live >> order & 1))
			continue;
		at = since_1970(stamps->days[order], clock);
		if (!stamps->started)
			stamps->first[order] = at;
		since[order] = at - stamps->first[order];
		least = fmin(least, since[order]);
		most = fmax(most, since[order]);
		step = since[order] - stamps->last;
		close |= (step >= 0 && step < HOUR) << order;
	}
	if (most - least > 0.001) {
		if (__builtin_popcount(close) != 1)
			return STAMP_NEEDS_ORDER;
		live = close;
		stamps->inferred = true;
	}
	stamps->ruled_out = ALL_ORDERS & ~live;
	stamps->last = since[__builtin_ctz(live)];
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
	static const char after[] = "-- ::";
	const char *at = text;
	size_t part, digits, len = 0;

	if (strncmp(text, "20", 2))
		return text;
	for (part = 0; part < sizeof(after); part++) {
		digits = part ? 2 : 4;
		at += part && *at && strchr("-_./ T", *at);
		if (strspn(at, DIGITS) < digits)
			return text;
		len += sprintf(to + len, "%.*s%.1s", (int)digits, at, after + part);
		at += digits;
	}
	if (isdigit((unsigned char)*at))
		return text;
	snprintf(to + len, size - len, "%s", at);
	return to;
}

enum stamp_kind stamp_read(struct stamps *stamps, const char *text, double scale)
{
	char date[sizeof(stamps->date)], respelt[64];
	enum stamp_kind kind;
	struct clock clock;

	text = with_colons(text, respelt, sizeof(respelt));
	if (!find_clock(text, &clock) || !find_date(text, &clock, date, sizeof(date)) ||
	    (stamps->started && stamps->dated != !!*date) || (*date && clock.whole > DAY))
		return STAMP_NONE;
	if (strcmp(date, stamps->date))
		read_date(stamps, date);
	kind = *date ? read_dated(stamps, &clock) : read_undated(stamps, &clock, scale);
	if (kind == STAMP_READ) {
		stamps->started = true;
		stamps->dated = *date;
		stamps->mark = clock.mark ?: stamps->mark;
	}
	return kind;
}

bool stamp_valid(const char *text)
{
	struct stamps stamps = { 0 };

	return stamp_read(&stamps, text, 1) == STAMP_READ;
}

double stamp_epoch(const struct stamps *stamps)
{
	double epoch = NAN;
	enum date_order order;

	for (order = 0; stamps->dated && order < DATE_ORDERS; order++) {
		if (stamps->ruled_out >> order & 1)
			continue;
		if (stamps->days[order].tm_year == NO_YEAR ||
		    (!isnan(epoch) && epoch != stamps->first[order]))
			return NAN;
		epoch = stamps->first[order];
	}
	return epoch;
}
