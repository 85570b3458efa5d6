// SPDX-License-Identifier: GPL-2.0-only
/* The program lwcrypt: picks the subcommand. */

#include <errno.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "../../crypto/lib/version.h"
#include "tool.h"

static const struct command * const commands[] = {
	&list_command, &keygen_command, &crypt_command, &decrypt_command, &status_command,
	&speed_command, &energy_command, &mavlink_command, &sensor_command,
};

static void print_usage(FILE *to)
{
	size_t i;

	fputs("usage: lwcrypt COMMAND [OPTION...]\n\n"
	      "Lightweight research ciphers.  Most are not fit to protect real data.\n\n", to);
	for (i = 0; i < ARRAY_SIZE(commands); i++)
		fprintf(to, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
	fputs("\nSee 'lwcrypt COMMAND --help', 'lwcrypt --version' and lwcrypt(1).\n", to);
}

static int run(int argc, char **argv)
{
	size_t i;

	if (argc < 2) {
		print_usage(stderr);
		return EXIT_USAGE;
	}
	if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h")) {
		print_usage(stdout);
		return 0;
	}
	if (!strcmp(argv[1], "--version")) {
		puts("lwcrypt " LWC_VERSION);
		return 0;
	}
	for (i = 0; i < ARRAY_SIZE(commands); i++)
		if (!strcmp(argv[1], commands[i]->name))
			current_command = commands[i];
	/* An option's word may hold a secret. */
	if (argv[1][0] == '-')
		usage_error("give the command first, and its options after it");
	if (!current_command)
		usage_error("unknown command '%s'", argv[1]);
	claim_input("-");
	claim_output("-");
	return current_command->run(argc - 1, argv + 1);
}

/*
 * A file of ours that took the number of a closed standard stream would get that stream's text.
 * The stand-in is opened the wrong way round, so that using the stream still fails.
 */
static void reserve_standard_streams(void)
{
	int fd;

	for (fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", fd ? O_RDONLY : O_WRONLY) != fd)
			fail("standard stream %d is closed, and /dev/null cannot stand in: %s", fd,
			     strerror(errno));
}

int main(int argc, char **argv)
{
	int status;

	reserve_standard_streams();
#ifndef __SANITIZE_ADDRESS__
	/* No keys in core files.  LeakSanitizer needs to trace the process, though. */
	prctl(PR_SET_DUMPABLE, 0);
#endif
	status = run(argc, argv);
	if (fflush(stdout) || ferror(stdout))
		fail("cannot write standard output: %s", strerror(errno));
	return status;
}
