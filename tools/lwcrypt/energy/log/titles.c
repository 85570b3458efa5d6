// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>

#include "titles.h"

#define OF(quantity)	(1U << (quantity))
#define ELECTRIC	(OF(POWER) | OF(CURRENT) | OF(VOLTAGE) | OF(ENERGY))
#define ANY		(OF(TIME) | ELECTRIC)

enum role { NAME, DATE, CHANNEL, SIDE, PART, QUALIFIER };

/* A qualifier leaves a sample of the quantities in @of what it is, and makes others not one. */
static const struct kind {
	enum role role;
	unsigned int of;
	const char *words;
} vocabulary[] = {
	{ NAME, OF(TIME), "time timestamp datetime elapsed uptime runtime epoch unix ts t zeit temps" },
	{ NAME, OF(POWER), "power pwr wattage p leistung puissance" },
	{ NAME, OF(CURRENT), "current curr amperage i strom courant" },
	{ NAME, OF(VOLTAGE), "voltage volt v u spannung tension" },
	{ NAME, OF(ENERGY), "energy energie" },
	{ DATE, OF(TIME), "date datum" },
	{ CHANNEL, ELECTRIC, "channel chan ch" },
	{ SIDE, ELECTRIC, "input in" }, { SIDE, ELECTRIC, "output out" },
	{ PART, ELECTRIC, "main" }, { PART, ELECTRIC, "usb" }, { PART, ELECTRIC, "aux" },
	{ PART, ELECTRIC, "battery batt bat" }, { PART, ELECTRIC, "gpu" },
	{ PART, ELECTRIC, "cpu package processor soc mcu" },
	{ QUALIFIER, ANY, "system device measured meter log" },
	{ QUALIFIER, OF(TIME), "stamp utc gmt local iso relative rel absolute abs wall clock host pc" },
	{ QUALIFIER, OF(TIME), "since start boot of day yyyy mm dd hh ss" },
	{ QUALIFIER, ELECTRIC, "average avg mean rms instant instantaneous now actual real active" },
	{ QUALIFIER, ELECTRIC, "value reading draw consumption consumed usage used total" },
	{ QUALIFIER, ELECTRIC, "dc ac bus supply source load board dut arc ina" },
	{ QUALIFIER, ELECTRIC, "vdd vcc rail psu sensor node" },
	{ QUALIFIER, OF(ENERGY), "accumulated cumulative cum counter" },
	{ QUALIFIER, OF(CURRENT), "shunt" },
	{ QUALIFIER, 0, "minimum min maximum max peak std stddev stdev error ripple offset" },
	{ QUALIFIER, 0, "set setpoint setting target limit range threshold nominal rated" },
	{ QUALIFIER, 0, "interval period sample sampling delta duration step remaining" },
	{ QUALIFIER, 0, "factor apparent reactive capacity mah ah" },
};

/**
 * struct reading - what the words of a title have said so far
 * @names: a bit for each quantity that they name
 * @fits: and for each that they could be a sample of
 * @unknown: whether one was not in the vocabulary
 * @date: whether one was "date"
 * @label: whether the next may be a channel's letter
 * @place: that they name
 */
struct reading {
	unsigned int names, fits;
	bool unknown, date, label;
	struct place place;
};

/* The longest entry that the @len bytes at @word begin with; returns its length, or 0. */
static size_t look_up(const char *word, size_t len, const struct kind **found)
{
	const struct kind *kind;
	size_t best = 0, n;
	const char *at;

	for (kind = vocabulary; kind < vocabulary + ARRAY_SIZE(vocabulary); kind++) {
		for (at = kind->words; *at; at += n + !!at[n]) {
			n = strcspn(at, " ");
			if (n > best && n <= len && !strncasecmp(at, word, n)) {
				best = n;
				*found = kind;
			}
		}
	}
	return best;
}

/* A word may be several run together, as in Vbus or shuntvoltage. */
static void read_word(struct reading *reading, const char *word, size_t len)
{
	struct reading after = *reading;
	const struct kind *kind = NULL;
	enum quantity quantity;
	size_t at, n;

	reading->label = false;
	if (after.label && len == 1) {
		reading->place.channel = toupper((unsigned char)*word);
		return;
	}
	for (at = 0; at < len; at += n) {
		n = look_up(word + at, len - at, &kind);
		if (!n || (n == 1 && at))
			break;
		after.names |= kind->role == NAME ? kind->of : 0;
		after.fits &= kind->role == NAME ? ANY : kind->of;
		after.date |= kind->role == DATE;
		after.label = kind->role == CHANNEL;
		if (kind->role == SIDE)
			after.place.side = kind->words;
		if (kind->role == PART)
			after.place.part = kind->words;
	}
	if (at == len) {
		*reading = after;
		return;
	}
	reading->unknown = true;
	for (quantity = 0; quantity < QUANTITIES; quantity++)
		if (strcasestr(strndupa(word, len), quantity_names[quantity].name))
			reading->names |= OF(quantity);
}

static bool is_letter(char c)
{
	return isalpha((unsigned char)c) || c & 0x80;
}

/* The length of the next word from *@at, which moves to its start. */
static size_t next_word(const char **at)
{
	size_t len = 0;

	while (**at && !is_letter(**at))
		++*at;
	while (is_letter((*at)[len]))
		len++;
	return len;
}

/* Takes the last unit that stands alone in brackets, and blanks it. */
static struct unit cut_bracketed_unit(char *text)
{
	struct unit unit = { QUANTITIES }, found;
	size_t len;

	while ((text = strpbrk(text, "(["))) {
		len = strcspn(++text, ")]");
		found = unit_named(text, len);
		if (found.scale) {
			unit = found;
			memset(text, ' ', len);
		}
	}
	return unit;
}

/* No-break spaces, and the wide brackets of East Asian keyboards. */
static char *to_ascii_marks(char *text)
{
	static const char * const marks[][2] = {
		{ "\xc2\xa0", "  " }, { "\xa0", " " }, { "\xef\xbc\x88", "  (" }, { "\xef\xbc\x89", ")  " },
	};
	size_t i;
	char *at;

	for (i = 0; i < ARRAY_SIZE(marks); i++)
		while ((at = strstr(text, marks[i][0])))
			memcpy(at, marks[i][1], strlen(marks[i][1]));
	return text;
}

/* Whether the unit is scaled, as in "10 mA" or "W*1000".  In "Ch 1 mA" and "I1 mA" it is not. */
static bool has_factor(const char *text)
{
	const struct kind *kind = NULL;
	const char *word, *at;
	bool label = false;
	size_t len;

	for (at = text; (at = strchr(at, '/')); at++)
		if (isdigit((unsigned char)at[1 + strspn(at + 1, " ")]))
			return true;
	for (word = text; (len = next_word(&word)); word += len) {
		for (at = word; at > text && at[-1] == ' '; at--)
			;
		if (!label && at > text && isdigit((unsigned char)at[-1]) &&
		    unit_named(word, len).scale) {
			while (at > text && strchr("0123456789.,", at[-1]))
				at--;
			if (at == text || !is_letter(at[-1]) || strchr("xX", at[-1]))
				return true;
		}
		label = look_up(word, len, &kind) == len && kind->role == CHANNEL;
	}
	return strpbrk(text, "*^") || strstr(text, "(%)");
}

/* The first digit that stands alone, as in Ch1 or V2 and not in INA219; or 0. */
static char lone_digit(const char *text)
{
	size_t len;

	for (; (text = strpbrk(text, "0123456789")); text += len) {
		len = strspn(text, "0123456789");
		if (len == 1)
			return *text;
	}
	return 0;
}

struct title title_read(const char *text)
{
	char *copy = to_ascii_marks(strdupa(text));
	struct title title = { QUANTITIES, .unit = cut_bracketed_unit(copy) };
	struct reading reading = { .fits = ANY };
	const char *word, *next;
	struct unit unit;
	size_t len;

	for (word = copy; (len = next_word(&word)); word += len) {
		next = word + len;
		unit = unit_named(word, len);
		/*
		 * The last word is a unit in power_mW, and none in "power min" or "Ch A".  In
		 * "time_ms (ms)" it only repeats the unit.
		 */
		if (unit.scale && !title.unit.scale && !next_word(&next) && !reading.label &&
		    (!reading.names || reading.names & OF(unit.quantity)))
			title.unit = unit;
		else if (len == 1 || !unit.scale || strcmp(unit.name, title.unit.name))
			read_word(&reading, word, len);
		/* A channel that has a number has no letter. */
		reading.label &= !isdigit((unsigned char)word[len + strspn(word + len, " _")]);
	}

	/* The data lines of USB, which testers log beside the supply. */
	if (!strncasecmp(copy, "D+", 2) || !strncasecmp(copy, "D-", 2))
		reading.fits = 0;
	title.place = reading.place;
	title.place.channel = lone_digit(copy) ?: reading.place.channel;
	title.date = reading.date && !reading.names && !title.unit.scale;
	reading.names |= reading.date ? OF(TIME) : 0;
	if (title.unit.scale)
		title.quantity = title.unit.quantity;
	else if (reading.names)
		title.quantity = __builtin_ctz(reading.names);
	if (!(reading.fits & OF(title.quantity)))
		title.quantity = QUANTITIES;
	title.named = reading.names & OF(title.quantity);
	title.known = title.quantity < QUANTITIES && !reading.unknown &&
		      !(reading.names & ~OF(title.quantity));
	title.factor = has_factor(copy);
	title.known &= !title.factor;
	return title;
}

bool title_places_differ(const struct title *one, const struct title *other)
{
	const struct place *a = &one->place, *b = &other->place;

	return (a->side && b->side && a->side != b->side) ||
	       (a->part && b->part && a->part != b->part) ||
	       (a->channel && b->channel && a->channel != b->channel);
}
