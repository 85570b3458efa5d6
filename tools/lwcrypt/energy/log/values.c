// SPDX-License-Identifier: GPL-2.0-only

#include <math.h>

#include "values.h"

#define MINUS_SIGN "\xe2\x88\x92"

const struct quantity_names quantity_names[QUANTITIES] = {
	[TIME] = { "time", "s" }, [POWER] = { "power", "W" }, [CURRENT] = { "current", "A" },
	[VOLTAGE] = { "voltage", "V" }, [ENERGY] = { "energy", "J" },
};

static const struct {
	const char *symbol, *spellings;
	enum quantity quantity;
	double scale;
} units[] = {
	{ "s", " s sec secs second seconds ", TIME, 1 }, { "min", " min minutes ", TIME, 60 },
	{ "h", " h hours ", TIME, 3600 }, { "days", " days ", TIME, 86400 },
	{ "W", " w watt watts ", POWER, 1 }, { "A", " a amp amps ampere amperes ", CURRENT, 1 },
	{ "V", " v volt volts ", VOLTAGE, 1 }, { "J", " j joule joules ws ", ENERGY, 1 },
	{ "Wh", " wh ", ENERGY, 3600 },
};

/* Case is ignored, since nobody logs megawatts.  Micro is also a sign, and a Greek letter. */
static const struct {
	const char *symbol, *spelling;
	double scale;
} prefixes[] = {
	{ "", "", 1 }, { "k", "k", 1e3 }, { "m", "m", 1e-3 }, { "m", "milli", 1e-3 },
	{ "u", "u", 1e-6 }, { "u", "micro", 1e-6 }, { "u", "\xc2\xb5", 1e-6 }, { "u", "\xb5", 1e-6 },
	{ "u", "\xce\xbc", 1e-6 }, { "u", "\xce\x9c", 1e-6 }, { "n", "n", 1e-9 },
};

struct unit unit_named(const char *word, size_t len)
{
	struct unit unit = { QUANTITIES };
	char bare[20] = "", key[24];
	size_t p, u, n = 0;

	for (; len && n < sizeof(bare) - 1; word++, len--)
		if (*word != ' ')
			bare[n++] = *word;
	for (p = 0; p < ARRAY_SIZE(prefixes); p++) {
		n = strlen(prefixes[p].spelling);
		if (strncasecmp(bare, prefixes[p].spelling, n))
			continue;
		snprintf(key, sizeof(key), " %s ", bare + n);
		for (u = 0; u < ARRAY_SIZE(units); u++) {
			if (!strcasestr(units[u].spellings, key))
				continue;
			unit = (struct unit){ units[u].quantity, prefixes[p].scale * units[u].scale };
			snprintf(unit.name, sizeof(unit.name), "%s%s", prefixes[p].symbol,
				 units[u].symbol);
			return unit;
		}
	}
	return unit;
}

/* Whether the @mark in @number could separate thousands, as in 1,234. */
static bool may_group(const struct notation *notation, const char *number, const char *mark)
{
	const char *digits = number + strspn(number, "+-");

	/* Semicolons between fields go with decimal commas, and all else with points. */
	if ((*mark == ',') == (notation->delimiter == ';'))
		return false;
	return *digits != '0' && mark > digits && mark <= digits + 3 &&
	       strspn(mark + 1, "0123456789") == 3 && !mark[4];
}

enum value_kind value_read(struct notation *notation, const char *text, double *value,
			   struct unit *unit)
{
	bool minus = !strncmp(text, MINUS_SIGN, strlen(MINUS_SIGN));
	char number[64] = "", *mark, *end, sign;
	size_t len;

	text += minus ? strlen(MINUS_SIGN) : 0;
	len = strspn(text, "0123456789+-.,eE");
	memcpy(number, text, len < sizeof(number) ? len : sizeof(number) - 1);
	mark = strpbrk(number, ".,");
	sign = mark ? *mark : 0;
	if (mark)
		*mark = '.';
	*value = strtod(number, &end) * (minus ? -1 : 1);
	if (end == number || !isfinite(*value))
		return VALUE_TEXT;
	text += end - number;
	if (mark && (*end == '.' || *end == ','))
		return VALUE_MIXED_MARKS;
	if (*text) {
		*unit = unit_named(text, strlen(text));
		if (!unit->scale)
			return VALUE_TEXT;
	}
	if (!mark)
		return VALUE_NUMBER;

	/* One file has one decimal mark, so that 1,234 beside 0.5 is never taken for 1.234. */
	if (notation->decimal && sign != notation->decimal)
		return VALUE_MIXED_MARKS;
	*mark = sign;
	notation->decimal = sign;
	notation->surely_decimal |= !may_group(notation, number, mark);
	return VALUE_NUMBER;
}
