// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>

#include "titles.h"

#define SEPARATORS " _-.,:;/*^#()[]{}<>"

static const char * const names[QUANTITIES] = {
	[TIME] = "time date timestamp elapsed epoch t", [POWER] = "power wattage p pout",
	[CURRENT] = "current amperage i iin iout ibus ibat", [VOLTAGE] = "voltage volt v u vin vout vbus vbat",
	[ENERGY] = "energy accumulated cumulative",
};

static const char * const places[] = {
	"input in vin iin", "output out vout iout pout", "main", "usb", "battery vbat ibat",
};

/* Words that leave a quantity what it is. */
#define HARMLESS	"stamp utc local unix relative absolute clock since start boot of day up run " \
			"host log yyyy mm dd hh ss average avg mean rms instantaneous now total " \
			"actual active real measured value reading draw consumption consumed usage " \
			"used dc ac bus shunt supply source load board system device meter sensor " \
			"channel rail wall test measurement electrical"
/* Words that make a column something other than samples of the supply. */
#define NOT_SAMPLES	"minimum min maximum max peak set setpoint target limit range interval " \
			"period sample delta duration factor apparent reactive pmin pmax"
#define CHANNELS	"channel ch rail sensor device name id index number no"

/*
 * Copies @text with a space before each quantity's name, which may end a word such as busvoltage,
 * and with plain marks for no-break spaces and wide brackets.
 */
static void copy_with_breaks(char *to, const char *end, const char *text)
{
	static const char * const marks[] = { " \xc2\xa0", " \xa0", "(\xef\xbc\x88", ")\xef\xbc\x89" };
	size_t i;

	for (; *text && to + 2 < end; to++, text++) {
		for (i = 0; i < QUANTITIES; i++)
			if (!strncasecmp(text, quantity_names[i], strlen(quantity_names[i])))
				*to++ = ' ';
		*to = *text;
		for (i = 0; i < ARRAY_SIZE(marks); i++) {
			if (!strncmp(text, marks[i] + 1, strlen(marks[i] + 1))) {
				*to = *marks[i];
				text += strlen(marks[i]) - 2;
				break;
			}
		}
	}
	*to = 0;
}

/* Takes the last unit that stands alone in brackets, and blanks it. */
static void cut_bracketed_unit(char *text, struct unit *unit)
{
	size_t len;

	while ((text = strpbrk(text, "(["))) {
		len = strcspn(++text, ")]");
		if (unit_named(text, len).scale) {
			*unit = unit_named(text, len);
			memset(text, ' ', len);
		}
	}
}

/* The index of the list that has @word, or @count. */
static size_t find_in(const char * const *lists, size_t count, const char *word)
{
	size_t i = 0;

	while (i < count && !is_one_of(word, lists[i]))
		i++;
	return i;
}

struct title title_read(const char *text)
{
	struct title title = { .unit.quantity = QUANTITIES };
	bool unknown = false, excluded = false, factor = false;
	char copy[320], *word, *next;
	size_t name, place, named = 0;
	struct unit unit;

	copy_with_breaks(copy, copy + sizeof(copy), text);
	cut_bracketed_unit(copy, &title.unit);
	word = strtok(copy, SEPARATORS);
	title.channel = word && !title.unit.scale;
	for (; word; word = next) {
		next = strtok(NULL, SEPARATORS);
		unit = unit_named(word, strlen(word));
		title.channel &= is_one_of(word, CHANNELS);
		/* The last word is a unit in power_mW and "t_ms (ms)", but not in "power min". */
		if (!next && unit.scale && (!named || named >> unit.quantity & 1) &&
		    (!title.unit.scale || !strcmp(unit.name, title.unit.name))) {
			title.unit = unit;
			break;
		}
		name = find_in(names, QUANTITIES, word);
		place = find_in(places, ARRAY_SIZE(places), word);
		if (name < QUANTITIES)
			named |= 1 << name;
		if (place < ARRAY_SIZE(places))
			title.place = place + 1;
		else if (name == QUANTITIES && !is_one_of(word, HARMLESS))
			unknown = true;
		excluded |= is_one_of(word, NOT_SAMPLES);
		factor |= isdigit((unsigned char)word[*word == 'x' || *word == 'X']) != 0;
	}

	title.quantity = title.unit.scale ? title.unit.quantity :
			 (enum quantity)__builtin_ctz(named | 1 << QUANTITIES);
	/* A shunt carries the supply's current, but has a voltage of its own. */
	if (excluded || (title.quantity != CURRENT && strcasestr(text, "shunt")))
		title.quantity = QUANTITIES;
	title.named = named >> title.quantity & 1;
	title.plain = !unknown && title.quantity < QUANTITIES && !(named & ~(1 << title.quantity));
	if (factor)
		title.unit = (struct unit){ QUANTITIES };
	return title;
}
