// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>

#include "../../util/stamps.h"
#include "table.h"

#define DELIMITERS	"\t;|, "
/* How far below a header its first samples may be. */
#define LOOK_AHEAD	20

/* What speaks for a line being the header; the weights make a higher sum the better one. */
enum { HAS_ROW = 1, HAS_LOAD = 2, HAS_ROWS = 4, HAS_TIME = 8, HAS_ALL = 15 };

static const struct separation separations[] = {
	{ '\t' }, { ';' }, { '|' }, { ',' },
	{ ' ', EVERY_SPACE, NOT_IN_STAMPS }, { ' ', WIDE_SPACES, NOT_IN_STAMPS },
	{ ' ', EVERY_SPACE, EVERY_SPACE }, { ' ', WIDE_SPACES, EVERY_SPACE },
	{ ' ', WIDE_SPACES, WIDE_SPACES },
};

bool table_is_value(const char *text)
{
	struct unit unit;
	double value;

	return value_read(&(struct notation){ 0 }, text, &value, &unit) || stamp_valid(text);
}

/* Whether @word belongs to the field that begins at @field, and is @gap spaces before it. */
static bool continues(const char *field, const char *word, size_t gap, enum spacing spacing)
{
	size_t len = strcspn(word, " ");
	bool after_digit = isdigit((unsigned char)(word - gap)[-1]);
	char both[64];

	if (spacing == WIDE_SPACES)
		return gap == 1;
	if (*word == '(' || *word == '[')
		return true;
	if (after_digit && len == 2 && (!strncasecmp(word, "AM", 2) || !strncasecmp(word, "PM", 2)))
		return true;
	if (after_digit && isdigit((unsigned char)field[*field == '-' || *field == '+']) &&
	    unit_named(word, len).scale)
		return true;
	return spacing == NOT_IN_STAMPS && memchr(word, ':', len) &&
	       snprintf(both, sizeof(both), "%.*s", (int)(word + len - field), field) < 64 &&
	       stamp_valid(both);
}

/* Puts one tab in each run of spaces that parts two fields. */
static void mark_fields(char *text, enum spacing spacing)
{
	char *field = text + strspn(text, " "), *word;
	size_t gap, count = 1;

	for (text = field; *text; text++)
		*text = *text == '\t' ? ' ' : *text;
	for (word = field; count < CSV_MAX_FIELDS; word += gap) {
		word += strcspn(word, " ");
		gap = strspn(word, " ");
		if (!word[gap])
			break;
		if (word > field && !continues(field, word + gap, gap, spacing)) {
			*word = '\t';
			field = word + gap;
			count++;
		}
	}
}

static void split(struct csv *csv, char delimiter, enum spacing spacing)
{
	if (delimiter == ' ')
		mark_fields(csv->text, spacing);
	csv_split(csv, delimiter == ' ' ? '\t' : delimiter);
}

/* A header may be written as a comment, and is then split without its #. */
static void split_head(struct table *table, size_t line, bool titles)
{
	const struct separation *by = table->layout.by;
	const char *text = table->head[line];

	table->csv.line = line + 1;
	strcpy(table->csv.text, text + (*text == '#' && text[1] != by->delimiter));
	split(&table->csv, by->delimiter, titles ? by->titles : by->rows);
}

static bool is_filler(const char *text)
{
	return csv_is_comment(text) || !text[strspn(text, DELIMITERS "\"-=_+:*")];
}

static size_t count_values(const struct csv *csv)
{
	size_t count = 0, i;

	for (i = 0; i < csv->count; i++)
		count += table_is_value(csv->fields[i]);
	return count;
}

/* Looks for a row of units and for samples below a header of @count titles, up to other titles. */
static unsigned int look_below(struct table *table, size_t count)
{
	struct layout *layout = &table->layout;
	const struct csv *csv = &table->csv;
	size_t line, seen = 0, values, i;
	unsigned int signs = 0;

	for (line = layout->header + 1;
	     line < table->head_count && seen < LOOK_AHEAD && !(signs & HAS_ROWS); line++) {
		if (is_filler(table->head[line]))
			continue;
		split_head(table, line, false);
		values = count_values(csv);
		for (i = 0; !seen && !values && i < csv->count; i++)
			if (unit_alone(csv->fields[i]).scale)
				layout->units = line;
		seen++;
		if (!values && csv->count > 1 && layout->units != (int)line)
			break;
		if (values > 1 && (layout->by->delimiter != ' ' || csv->count == count))
			signs |= signs ? HAS_ROWS : HAS_ROW;
	}
	return signs;
}

/* What speaks for the table's present layout; 0 if its header is none. */
static unsigned int try_layout(struct table *table)
{
	const struct csv *csv = &table->csv;
	unsigned int signs = 0;
	struct title title;
	size_t i;

	split_head(table, table->layout.header, true);
	if (csv->count < 2 || count_values(csv))
		return 0;
	for (i = 0; i < csv->count; i++) {
		title = title_read(csv->fields[i]);
		if (title.quantity == TIME)
			signs |= title.plain ? HAS_TIME : 0;
		else if (title.quantity < QUANTITIES)
			signs |= HAS_LOAD;
	}
	signs |= look_below(table, csv->count);
	return signs & HAS_ROW ? signs : 0;
}

static bool find_header(struct table *table)
{
	struct layout best = { NULL, -1, -1 };
	unsigned int most = 0, signs;
	size_t line, i;

	for (line = 0; line < table->head_count && most != HAS_ALL; line++) {
		/* A row of units says less than the titles above it. */
		if (most & HAS_TIME && (int)line == best.units)
			continue;
		for (i = 0; i < ARRAY_SIZE(separations); i++) {
			table->layout = (struct layout){ &separations[i], line, -1 };
			signs = try_layout(table);
			best = signs > most ? table->layout : best;
			most = signs > most ? signs : most;
		}
	}
	table->layout = best;
	table->next = (best.units < 0 ? best.header : best.units) + 1;
	return most;
}

static void find_first_row(struct table *table)
{
	size_t i;

	for (; table->next < table->head_count; table->next++) {
		for (i = 0; i < ARRAY_SIZE(separations) && !is_filler(table->head[table->next]); i++) {
			table->layout.by = &separations[i];
			split_head(table, table->next, false);
			if (count_values(&table->csv) > 1)
				return;
		}
	}
	fail("%s has no table of numbers in its first %d lines; export the samples as CSV, one a line",
	     table->csv.path, TABLE_HEAD_LINES);
}

/* Titles and examples are shown on terminals. */
static void copy_printable(char *to, size_t size, const char *text)
{
	for (; *text && --size; text++)
		*to++ = iscntrl((unsigned char)*text) ? ' ' : *text;
	*to = 0;
}

static void take_titles(struct table *table)
{
	const struct layout *layout = &table->layout;
	const struct csv *csv = &table->csv;
	struct field *field;
	struct unit unit;
	size_t i;

	split_head(table, layout->header < 0 ? (int)table->next : layout->header, layout->header >= 0);
	table->count = csv->count;
	for (i = 0; layout->header >= 0 && i < table->count; i++)
		copy_printable(table->fields[i].name, TABLE_MAX_TITLE, csv->fields[i]);
	if (layout->units >= 0)
		split_head(table, layout->units, false);
	for (i = 0; i < table->count; i++) {
		field = &table->fields[i];
		unit = unit_alone(layout->units >= 0 ? csv->fields[i] : "");
		if (unit.scale)
			sprintf(field->name + strlen(field->name), " (%s)", unit.name);
		field->title = title_read(field->name);
	}
}

static void keep_example(struct field *field, const char *text)
{
	size_t i = 0;

	while (i < field->example_count && strcmp(field->examples[i], text))
		i++;
	if (i == field->example_count && i < TABLE_EXAMPLES && !value_is_blank(text))
		copy_printable(field->examples[field->example_count++], TABLE_MAX_EXAMPLE, text);
}

static void take_examples(struct table *table)
{
	size_t line, i;

	for (line = table->next; line < table->head_count; line++) {
		if (is_filler(table->head[line]))
			continue;
		split_head(table, line, false);
		if (count_values(&table->csv) > 1)
			for (i = 0; i < table->count; i++)
				keep_example(&table->fields[i], table->csv.fields[i]);
	}
}

void table_open(struct table *table, const char *path)
{
	csv_open(&table->csv, path);
	while (table->head_count < TABLE_HEAD_LINES && csv_line(&table->csv)) {
		table->head_is_cut = !table->csv.ended;
		table->head[table->head_count] = strdup(table->csv.text);
		if (!table->head[table->head_count++])
			fail("out of memory");
	}
	if (!find_header(table))
		find_first_row(table);
	take_titles(table);
	take_examples(table);
}

static bool next_line(struct table *table)
{
	struct csv *csv = &table->csv;

	if (table->next == table->head_count)
		return table->head_count == TABLE_HEAD_LINES && csv_line(csv);
	strcpy(csv->text, table->head[table->next++]);
	csv->line = table->next;
	csv->ended = table->next < table->head_count || !table->head_is_cut;
	return true;
}

bool table_row(struct table *table)
{
	const struct layout *layout = &table->layout;
	const char *text = table->csv.text;

	while (next_line(table)) {
		if (is_filler(text) ||
		    (layout->header >= 0 && !strcmp(text, table->head[layout->header])) ||
		    (layout->units >= 0 && !strcmp(text, table->head[layout->units])))
			continue;
		split(&table->csv, layout->by->delimiter, layout->by->rows);
		if (table->csv.count)
			return true;
	}
	return false;
}

void table_close(struct table *table)
{
	csv_close(&table->csv);
	while (table->head_count)
		free(table->head[--table->head_count]);
}
