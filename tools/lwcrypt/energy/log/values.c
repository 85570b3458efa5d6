// SPDX-License-Identifier: GPL-2.0-only

#include "values.h"

const char * const quantity_names[QUANTITIES] = { "time", "power", "current", "voltage", "energy" };

static const struct {
	const char *symbol, *spellings;
	enum quantity quantity;
	double scale;
} units[] = {
	{ "s", "s sec secs second seconds", TIME, 1 }, { "min", "min minutes", TIME, 60 },
	{ "h", "h hours", TIME, 3600 }, { "days", "days", TIME, 86400 },
	{ "W", "w watt watts", POWER, 1 }, { "A", "a amp amps ampere amperes", CURRENT, 1 },
	{ "V", "v volt volts", VOLTAGE, 1 }, { "J", "j joule joules ws", ENERGY, 1 },
	{ "Wh", "wh", ENERGY, 3600 },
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

bool is_one_of(const char *word, const char *words)
{
	size_t len = strlen(word), n;

	for (; *words; words += n + !!words[n]) {
		n = strcspn(words, " ");
		if (n == len && !strncasecmp(word, words, n))
			return true;
	}
	return false;
}

struct unit unit_named(const char *word, size_t len)
{
	struct unit unit = { QUANTITIES };
	char bare[20] = "";
	size_t p, u, n = 0;

	for (; len && n < sizeof(bare) - 1; word++, len--)
		if (*word != ' ')
			bare[n++] = *word;
	for (p = 0; p < ARRAY_SIZE(prefixes); p++) {
		n = strlen(prefixes[p].spelling);
		if (strncasecmp(bare, prefixes[p].spelling, n))
			continue;
		for (u = 0; u < ARRAY_SIZE(units); u++) {
			if (!is_one_of(bare + n, units[u].spellings))
				continue;
			unit = (struct unit){ units[u].quantity, prefixes[p].scale * units[u].scale };
			snprintf(unit.name, sizeof(unit.name), "%s%s", prefixes[p].symbol,
				 units[u].symbol);
			return unit;
		}
	}
	return unit;
}

struct unit unit_alone(const char *text)
{
	size_t len;

	text += strspn(text, "([");
	text += strncasecmp(text, "DC", 2) && strncasecmp(text, "AC", 2) ? 0 : 2;
	len = strcspn(text, ")]");
	return unit_named(text, len > 2 && is_one_of(text + len - 2, "DC AC") ? len - 2 : len);
}

bool value_is_blank(const char *text)
{
	/* With a small n, NA is nanoamperes. */
	return !*text || is_one_of(text, "- nan n/a [n/a] null none") || !strcmp(text, "NA");
}

bool value_read(struct notation *notation, const char *text, double *value, struct unit *unit)
{
	text = decimal_read(notation, text, value);
	if (text && *text)
		*unit = unit_named(text, strlen(text));
	return text && (!*text || unit->scale);
}
