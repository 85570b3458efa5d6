// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt speed: has the module lwcrypt_bench time the kernel's Wi-Fi ciphers. */

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../lib/wifi_suite.h"
#include "../tool.h"
#include "advice.h"

#define MODULE		"lwcrypt_bench"
#define PARAMETERS	"/sys/module/" MODULE "/parameters"

static const unsigned int sizes[] = { SPEED_SHORT_FRAME, SPEED_LONG_FRAME };

/* @chosen: whether mac80211 would get this driver for its next key. */
struct timing {
	const struct lwc_wifi_suite *suite;
	char driver[160];
	bool ours, chosen;
	double microseconds[ARRAY_SIZE(sizes)];
};

static struct timing timings[32];
static size_t count;

static void unload_module(void)
{
	syscall(SYS_delete_module, MODULE, O_NONBLOCK);
}

static void load_module(void)
{
	static char *const command[] = { "modprobe", "-q", MODULE, NULL };
	int fd;
	pid_t pid;

	if (geteuid())
		fail("only root may time the kernel's ciphers; run 'sudo lwcrypt speed'");
	if (access(PARAMETERS, F_OK)) {
		if (!posix_spawnp(&pid, *command, NULL, NULL, command, environ))
			waitpid(pid, NULL, 0);
		atexit(unload_module);
	}
	fd = open(PARAMETERS, O_RDONLY | O_CLOEXEC);
	if (fd < 0)
		fail("the module %s is not loaded, and modprobe cannot load it; install lwcrypt-dkms, or run 'insmod %s.ko' on the one that 'make' or 'make cross' builds for this kernel",
		     MODULE, MODULE);
	/* The module holds one result, and two runs would slow each other. */
	if (flock(fd, LOCK_EX | LOCK_NB))
		fail("another 'lwcrypt speed' is running; wait for it to end");
}

/* Returns 0, or the module's error number. */
static int set_parameter(const char *path, const char *value)
{
	int fd = open(path, O_WRONLY | O_CLOEXEC), err;

	if (fd < 0)
		fail("cannot open %s: %s; run this outside any container, with the module of this release",
		     path, strerror(errno));
	err = write(fd, value, strlen(value)) < 0 ? errno : 0;
	close(fd);
	return err;
}

/* crypto/bench.c has the form of a job. */
static int run_job(const struct lwc_wifi_suite *suite, const char *name, const char *suffix)
{
	char job[200];

	snprintf(job, sizeof(job), "%s%s:%zu:%zu:0:1", name, suffix, suite->key_size,
		 suite->mic_size);
	return set_parameter(PARAMETERS "/time", job);
}

/* @name is an algorithm or a driver.  Returns NULL if the kernel lacks it. */
static const struct timing *time_code(const struct lwc_wifi_suite *suite, const char *name)
{
	struct timing *timing = &timings[count];
	int err = count < ARRAY_SIZE(timings) ? run_job(suite, name, "") : ENOSPC;
	double picoseconds[2];
	char result[512];

	if (err == ENOENT)
		return NULL;
	if (err)
		fail("the kernel cannot time %s: %s; see dmesg", name, strerror(err));
	if (!read_line(result, sizeof(result), PARAMETERS "/time") ||
	    sscanf(result, "%159s %lf %lf", timing->driver, &picoseconds[0], &picoseconds[1]) != 3)
		fail(MODULE " gave no result for %s; load the module of this release", name);
	timing->suite = suite;
	timing->ours = suite->module || driver_is_ours(timing->driver);
	timing->chosen = name == suite->algorithm;
	timing->microseconds[0] = picoseconds[0] / 1e6;
	timing->microseconds[1] = picoseconds[1] / 1e6;
	count++;
	return timing;
}

/* The driver that mac80211 would get, and then the best of the other side. */
static void time_suite(const struct lwc_wifi_suite *suite)
{
	const struct timing *chosen = time_code(suite, suite->algorithm);
	unsigned int wanted;
	char driver[160];

	if (!chosen) {
		notice("%s is left out, since this kernel has no %s%s%s", suite->name,
		       suite->algorithm, suite->module ? "; load " : "", suite->module ?: "");
		return;
	}
	if (suite->module)
		return;
	wanted = DRIVER_SYNC | (chosen->ours ? DRIVER_KERNELS : DRIVER_OURS);
	/*
	 * While ours has the name, the kernel's template is never asked to build a driver.  It
	 * ignores what follows its last bracket, so ask for a name that nobody has.  The job
	 * then fails, and the driver stays.
	 */
	if (chosen->ours && !find_driver_of(suite->algorithm, wanted, driver))
		run_job(suite, suite->algorithm, "-template");
	if (find_driver_of(suite->algorithm, wanted, driver))
		time_code(suite, driver);
}

static const struct timing *find_timing(const struct lwc_wifi_suite *suite, bool ours)
{
	size_t i;

	for (i = 0; i < count; i++)
		if (timings[i].suite == suite && timings[i].ours == ours)
			return &timings[i];
	return NULL;
}

static double long_frame(const char *suite, bool ours)
{
	const struct timing *timing = find_timing(lwc_wifi_suite_named(suite), ours);

	return timing ? timing->microseconds[1] : 0;
}

static const char *code_of(const struct timing *timing)
{
	return timing->ours ? "lwcrypt" : "kernel";
}

static void print_row(const struct timing *timing)
{
	size_t i;

	printf("%-18s %-8s", timing->suite->name, code_of(timing));
	for (i = 0; i < ARRAY_SIZE(sizes); i++)
		printf(" %9.2f %8.1f", timing->microseconds[i],
		       speed_mbit(sizes[i], timing->microseconds[i]));
	printf("  %c %s\n", timing->chosen ? '*' : ' ', timing->driver);
}

static void print_csv_rows(const struct timing *timing)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(sizes); i++) {
		printf("%s,%s,", timing->suite->name, code_of(timing));
		csv_string(timing->suite->algorithm);
		putchar(',');
		csv_string(timing->driver);
		printf(",%u,%.4f,%.2f\n", sizes[i], timing->microseconds[i],
		       speed_mbit(sizes[i], timing->microseconds[i]));
	}
}

static void report(bool csv)
{
	const struct lwc_wifi_suite *suite;
	const struct timing *timing;
	int ours;

	if (csv)
		puts("suite,code,algorithm,driver,bytes,microseconds,mbit_per_s");
	else
		printf("Measured on this CPU, for encryption alone.  A * marks the driver that a new key gets,\n"
		       "unless the radio encrypts in hardware.\n\n"
		       "%34u-byte frames %6u-byte frames\n%-18s %-8s %9s %8s %9s %8s    %s\n",
		       sizes[0], sizes[1], "SUITE", "CODE", "us/frame", "Mbit/s", "us/frame", "Mbit/s",
		       "DRIVER");
	for (suite = lwc_wifi_suites; suite->name; suite++) {
		for (ours = 0; ours < 2; ours++) {
			timing = find_timing(suite, ours);
			if (timing)
				(csv ? print_csv_rows : print_row)(timing);
		}
	}
	if (!csv)
		putchar('\n');
	fflush(stdout);
	speed_advise(csv ? stderr : stdout, long_frame("CCMP", false), long_frame("CCMP", true),
		     long_frame("CHACHA20-POLY1305", true) ?: long_frame("CHACHA20-POLY1305", false),
		     long_frame("GCMP", true));
}

static int speed_main(int argc, char **argv)
{
	static const struct option options[] = {
		{ "csv", no_argument, NULL, 'c' }, HELP_OPTION, { 0 }
	};
	size_t suites, i;
	bool csv = false;
	char list[32];
	int err;

	while (next_option(argc, argv, options) != -1)
		csv = true;
	if (optind < argc)
		usage_error("speed takes no arguments");

	load_module();
	snprintf(list, sizeof(list), "%u,%u", sizes[0], sizes[1]);
	err = set_parameter(PARAMETERS "/sizes", list);
	if (err)
		fail(MODULE " refuses the sizes: %s; load the module of this release", strerror(err));
	for (suites = 0; lwc_wifi_suites[suites].name; suites++)
		;
	for (i = 0; i < suites; i++) {
		notice("timing %s (%zu of %zu)", lwc_wifi_suites[i].name, i + 1, suites);
		time_suite(&lwc_wifi_suites[i]);
	}
	report(csv);
	return 0;
}

const struct command speed_command = {
	"speed", "time this kernel's Wi-Fi ciphers, ours beside its own",
	"usage: lwcrypt speed [--csv]\n\n"
	"Times each Wi-Fi cipher that the running kernel has, on frames of 64 and 1500\n"
	"bytes, and ends with a line of advice.  It takes about ten seconds, and needs\n"
	"root and the module lwcrypt_bench.  Load lwcrypt_aes and lwcrypt_chacha first\n"
	"to see them beside the kernel's code; it never loads those itself.\n\n"
	"  --csv  for scripts and 'lwcrypt energy'; the advice goes to standard error\n",
	speed_main
};
