// SPDX-License-Identifier: GPL-2.0-only

#include <ctype.h>

#include "stamps.h"
#include "table.h"
#include "titles.h"

#define DELIMITERS	"\t;|, "
/* How far below a header its first samples may be. */
#define LOOK_AHEAD	20

/* What speaks for a line being the header; the weights make a higher sum the better one. */
enum { HAS_ROW = 1, HAS_LOAD = 2, HAS_ROWS = 4, HAS_TIME = 8, HAS_ALL = 15 };

/* One way to read the file.  @header and @units are lines of the head, or -1. */
struct layout {
	int header, units;
	size_t first_row;
	char delimiter;
	enum spacing title_spacing, spacing;
	unsigned int signs;
};

bool table_is_value(const char *text)
{
	struct notation notation = { 0 };
	struct unit unit;
	double value;

	return value_read(&notation, text, &value, &unit) != VALUE_TEXT || stamp_valid(text);
}

/* Whether @word belongs to the field that begins at @field, and is @gap spaces before it. */
static bool continues(const char *field, const char *word, size_t gap, enum spacing spacing)
{
	size_t len = strcspn(word, " ");
	bool after_digit = isdigit((unsigned char)(word - gap)[-1]);

	if (spacing == WIDE_SPACES)
		return gap == 1;
	if (*word == '(' || *word == '[')
		return true;
	if (after_digit && len == 2 && (!strncasecmp(word, "AM", 2) || !strncasecmp(word, "PM", 2)))
		return true;
	if (after_digit && isdigit((unsigned char)field[*field == '-' || *field == '+']) &&
	    unit_named(word, len).scale)
		return true;
	return spacing == NOT_IN_STAMPS && memchr(word, ':', len) && word - field < 40 &&
	       stamp_valid(strndupa(field, word + len - field));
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
static void split_head(struct table *table, size_t line, char delimiter, enum spacing spacing)
{
	const char *text = table->head[line];

	table->csv.line = line + 1;
	strcpy(table->csv.text, text + (*text == '#' && text[1] != delimiter) +
	       2 * (delimiter == ' ' && !strncmp(text, "# ", 2)));
	split(&table->csv, delimiter, spacing);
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

static struct unit unit_in_cell(const char *text)
{
	text += strspn(text, "([");
	return unit_named(text, strcspn(text, ")]"));
}

static bool has_unit(const struct csv *csv)
{
	size_t i;

	for (i = 0; i < csv->count; i++)
		if (unit_in_cell(csv->fields[i]).scale)
			return true;
	return false;
}

/* Looks for samples under a header of @count titles, up to the next row of titles. */
static void look_below(struct table *table, struct layout *layout, size_t count)
{
	size_t line, seen = 0, values;

	for (line = layout->header + 1; line < table->head_count && seen < LOOK_AHEAD; line++) {
		if (is_filler(table->head[line]))
			continue;
		split_head(table, line, layout->delimiter, layout->spacing);
		values = count_values(&table->csv);
		if (!seen++ && !values && has_unit(&table->csv)) {
			layout->units = line;
			layout->first_row = line + 1;
		} else if (!values && table->csv.count > 1) {
			return;
		} else if (values > 1 && (layout->delimiter != ' ' || table->csv.count == count)) {
			layout->signs |= layout->signs & HAS_ROW ? HAS_ROWS : HAS_ROW;
		}
		if (layout->signs & HAS_ROWS)
			return;
	}
}

static bool try_header(struct table *table, struct layout *layout)
{
	const struct csv *csv = &table->csv;
	struct title title;
	size_t i;

	split_head(table, layout->header, layout->delimiter, layout->title_spacing);
	if (csv->count < 2 || count_values(csv))
		return false;
	for (i = 0; i < csv->count; i++) {
		title = title_read(csv->fields[i]);
		if (title.quantity == TIME)
			layout->signs |= title.known ? HAS_TIME : 0;
		else if (title.quantity < QUANTITIES)
			layout->signs |= HAS_LOAD;
	}
	look_below(table, layout, csv->count);
	return layout->signs & HAS_ROW;
}

/* The first way in which @line is a header; its signs are 0 if there is none. */
static struct layout as_header(struct table *table, int line)
{
	static const struct { char delimiter; enum spacing titles, rows; } ways[] = {
		{ '\t' }, { ';' }, { '|' }, { ',' },
		{ ' ', EVERY_SPACE, NOT_IN_STAMPS }, { ' ', WIDE_SPACES, NOT_IN_STAMPS },
		{ ' ', EVERY_SPACE, EVERY_SPACE }, { ' ', WIDE_SPACES, EVERY_SPACE },
		{ ' ', WIDE_SPACES, WIDE_SPACES },
	};
	struct layout layout;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(ways); i++) {
		layout = (struct layout){
			line, -1, line + 1, ways[i].delimiter, ways[i].titles, ways[i].rows
		};
		if (try_header(table, &layout))
			return layout;
	}
	return (struct layout){ 0 };
}

static struct layout without_header(struct table *table)
{
	const char *delimiter;
	size_t line;

	for (line = 0; line < table->head_count; line++) {
		for (delimiter = DELIMITERS; *delimiter && !is_filler(table->head[line]); delimiter++) {
			split_head(table, line, *delimiter, NOT_IN_STAMPS);
			if (count_values(&table->csv) > 1)
				return (struct layout){ -1, -1, line, *delimiter, .spacing = NOT_IN_STAMPS };
		}
	}
	fail("%s has no table of numbers in its first %d lines; export the samples as CSV, one a line",
	     table->csv.path, TABLE_HEAD_LINES);
}

static struct layout find_layout(struct table *table)
{
	struct layout best = { 0 }, layout;
	size_t line;

	for (line = 0; line < table->head_count && best.signs != HAS_ALL; line++) {
		/* A row of units says less than the titles above it. */
		if (best.signs & HAS_TIME && (int)line == best.units)
			continue;
		layout = as_header(table, line);
		if (layout.signs > best.signs)
			best = layout;
	}
	return best.signs ? best : without_header(table);
}

/* Titles and examples are shown on terminals. */
static char *printable_copy(const char *text, const char *unit)
{
	char *copy, *at;

	if (asprintf(&copy, *unit ? "%.200s (%s)" : "%.200s%s", text, unit) < 0)
		fail("out of memory");
	for (at = copy; *at; at++)
		*at = iscntrl((unsigned char)*at) ? ' ' : *at;
	return copy;
}

static void take_titles(struct table *table, const struct layout *layout)
{
	struct unit units[CSV_MAX_FIELDS] = { 0 };
	const struct csv *csv = &table->csv;
	bool titled = layout->header >= 0;
	size_t i;

	if (layout->units >= 0) {
		split_head(table, layout->units, layout->delimiter, layout->spacing);
		for (i = 0; i < csv->count; i++)
			units[i] = unit_in_cell(csv->fields[i]);
	}
	split_head(table, titled ? (size_t)layout->header : layout->first_row, layout->delimiter,
		   titled ? layout->title_spacing : layout->spacing);
	table->count = csv->count;
	for (i = 0; i < table->count; i++)
		table->titles[i] = printable_copy(titled ? csv->fields[i] : "", units[i].name);
	table->header = titled ? table->head[layout->header] : "";
	table->units = layout->units >= 0 ? table->head[layout->units] : "";
}

/* A meter's first rows may have NaN or the like, which says nothing of the column. */
static void keep_example(char **example, const char *text)
{
	if (!*text || (*example && (table_is_value(*example) || !table_is_value(text))))
		return;
	free(*example);
	*example = printable_copy(text, "");
}

static void take_examples(struct table *table)
{
	size_t line, i;

	for (line = table->next; line < table->head_count && line < table->next + LOOK_AHEAD; line++) {
		if (is_filler(table->head[line]))
			continue;
		split_head(table, line, table->delimiter, table->spacing);
		for (i = 0; i < table->count; i++)
			keep_example(&table->examples[i], table->csv.fields[i]);
	}
	for (i = 0; i < table->count; i++)
		table->examples[i] = table->examples[i] ?: printable_copy("", "");
}

void table_open(struct table *table, const char *path)
{
	struct layout layout;

	csv_open(&table->csv, path);
	while (table->head_count < TABLE_HEAD_LINES && csv_line(&table->csv)) {
		table->head_is_cut = !table->csv.ended;
		table->head[table->head_count] = strdup(table->csv.text);
		if (!table->head[table->head_count++])
			fail("out of memory");
	}
	layout = find_layout(table);
	table->delimiter = layout.delimiter;
	table->spacing = layout.spacing;
	table->next = layout.first_row;
	take_titles(table, &layout);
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
	const char *text = table->csv.text;

	while (next_line(table)) {
		if (is_filler(text) || !strcmp(text, table->header) || !strcmp(text, table->units))
			continue;
		split(&table->csv, table->delimiter, table->spacing);
		if (table->csv.count)
			return true;
	}
	return false;
}

void table_close(struct table *table)
{
	size_t i;

	csv_close(&table->csv);
	for (i = 0; i < table->head_count; i++)
		free(table->head[i]);
	for (i = 0; i < table->count; i++) {
		free(table->titles[i]);
		free(table->examples[i]);
	}
	memset(table, 0, sizeof(*table));
}
