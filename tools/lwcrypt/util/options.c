// SPDX-License-Identifier: GPL-2.0-only
/* A subcommand's options. */

#include "../tool.h"

/*
 * getopt_long() takes abbreviations, and so would take the word after --passphrase for the
 * file of --passphrase-file.  Only the name is shown, since the rest may be a secret.
 */
static void require_whole_name(const char *word, const struct option *options)
{
	const char *name = word + 2, *meant = NULL;
	int len = strspn(name, "abcdefghijklmnopqrstuvwxyz-");

	for (; options->name; options++) {
		if (strncmp(options->name, name, len))
			continue;
		if (!options->name[len] && (!name[len] || name[len] == '='))
			return;
		meant = meant ?: options->name;
	}
	if (meant && len)
		usage_error("unknown option --%.*s; did you mean --%s?", len, name, meant);
	usage_error("unknown option --%.*s", len, name);
}

int next_option(int argc, char **argv, const struct option *options)
{
	int before = optind, index = -1, option = getopt_long(argc, argv, ":h", options, &index);
	const char *word = argv[optind - 1];

	if (index >= 0 && optarg == word)
		word = argv[optind - 2];
	/* Within a word of several letters, optind has not moved on. */
	if (option == '?' && optopt && (optind == before || strncmp(word, "--", 2)))
		usage_error("unknown option -%c", optopt);
	if (index >= 0 || option == '?' || option == ':')
		require_whole_name(word, options);
	if (option == '?')
		usage_error("%.*s takes no value", (int)strcspn(word, "="), word);
	if (option == ':')
		usage_error("%s needs a value", word);
	if (option == 'h') {
		fputs(current_command->help, stdout);
		exit(EXIT_SUCCESS);
	}
	return option;
}

double number_option(const char *name, const char *text, double least, double most)
{
	char *end;
	double value = strtod(text, &end);

	if (end == text || *end || !(value >= least && value <= most))
		usage_error("%s takes a number from %.15g to %.15g, not '%s'", name, least, most, text);
	return value;
}

unsigned long count_option(const char *name, const char *text, double least, double most)
{
	double value = number_option(name, text, least, most);

	if (value != (unsigned long)value)
		usage_error("%s takes a whole number, not '%s'", name, text);
	return value;
}
