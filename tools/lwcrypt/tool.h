/* SPDX-License-Identifier: GPL-2.0-only */
/* What the subcommands of lwcrypt share. */
#ifndef LWC_TOOL_H
#define LWC_TOOL_H

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

#include "../lib/algorithms.h"

#define EXIT_USAGE 2

#define LWC_PRINTF __attribute__((__format__(printf, 1, 2)))
#define LWC_NORETURN __attribute__((__noreturn__))

struct command {
	const char *name, *summary, *help;
	int (*run)(int argc, char **argv);
};

extern const struct command crypt_command, decrypt_command, keygen_command, list_command;
extern const struct command energy_command, mavlink_command, sensor_command, status_command;
extern const struct command speed_command;

extern const struct command *current_command;

/*
 * Each prints one line, with stars for any run of hex digits as long as a key.
 * usage_error() exits with EXIT_USAGE, and fail() with 1.
 */
void notice(const char *format, ...) LWC_PRINTF;
void fail(const char *format, ...) LWC_PRINTF LWC_NORETURN;
void usage_error(const char *format, ...) LWC_PRINTF LWC_NORETURN;

/* getopt_long() that deals with --help and with mistakes, and takes no abbreviation; -1 at the end. */
int next_option(int argc, char **argv, const struct option *options);
#define HELP_OPTION { "help", no_argument, NULL, 'h' }

/* The value of the option @name, which must be a number from @least to @most. */
double number_option(const char *name, const char *text, double least, double most);
unsigned long count_option(const char *name, const char *text, double least, double most);

/* Zeroed and aligned for any key.  It is wiped when the program exits. */
void *secret_alloc(size_t len);

/* Fills @data unless the file ends first.  @name is for the error. */
size_t read_full(int fd, void *data, size_t len, const char *name);
void write_full(int fd, const void *data, size_t len, const char *name);

/*
 * Name a file that is read, or is about to be written; "-" is the standard one.  A file that
 * is claimed as both ends the program, so claim every input before the first write.
 */
void claim_input(const char *path);
void claim_output(const char *path);

/* Print any bytes to standard output as a JSON string, or as a CSV cell that is no formula. */
void json_string(const char *text);
void csv_string(const char *text);

/* The first line of a small file, whose name is @format; false if it cannot be read. */
bool read_line(char *line, size_t size, const char *format, ...)
	__attribute__((__format__(printf, 3, 4)));

/* The running kernel's best driver for an algorithm, or the module that would load for it. */
bool find_driver(const char *name, char driver[160]);
bool find_module(const char *name, char driver[160]);
/* The best of those that are all of @wanted.  mac80211 takes only a DRIVER_SYNC. */
enum { DRIVER_SYNC = 1, DRIVER_OURS = 2, DRIVER_KERNELS = 4 };
bool find_driver_of(const char *name, unsigned int wanted, char driver[160]);
/* For an algorithm that the kernel has too. */
bool driver_is_ours(const char *driver);

/* Ends the program if there is none. */
const struct lwc_algorithm *algorithm_named(const char *name);
/* Such as "16, 24 or 32"; valid until the next call. */
const char *key_sizes_text(const struct lwc_algorithm *algorithm);

/* A text file of secrets, without its BOM, as UTF-8 with a terminating zero. */
char *read_secret_text(const char *path, size_t *len);
/* A key file in hex; returns the key's length, which is at most @max. */
size_t read_key_file(const char *path, uint8_t *key, size_t max);
/* A key that fits @algorithm, and its context. */
const uint8_t *read_key_for(const struct lwc_algorithm *algorithm, const char *path,
			    size_t *len, void **context);
/* Hex from a file or an option, which @what names in errors. */
size_t parse_hex(const char *what, const char *text, size_t text_len, uint8_t *out, size_t max);

#endif
