// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../util/afalg.h"
#include "load.h"

volatile sig_atomic_t interrupted;

struct in_kernel {
	int fd;
	size_t aad_len, tag_len;
};

static int seal_in_kernel(void *state, uint8_t *iv, uint8_t *data, size_t len)
{
	const struct in_kernel *k = state;

	return !afalg_crypt(k->fd, data - k->aad_len, k->aad_len + len, k->aad_len + len + k->tag_len,
			    false);
}

static void open_in_kernel(struct load *load, const struct lwc_algorithm *algorithm)
{
	struct in_kernel *state = secret_alloc(sizeof(*state));
	uint8_t iv[LWC_MAX_IV_SIZE] = { 0 };
	struct afalg_message message = {
		algorithm->name, bench_key, iv, bench_key_size(algorithm),
		lwc_kernel_iv(algorithm, iv, iv, algorithm->iv_size),
		algorithm->tag_size ? BENCH_AAD : 0, bench_tag_size(algorithm)
	};
	char driver[160] = "";

	*state = (struct in_kernel){ afalg_start(&message), message.aad_len, message.tag_len };
	load->candidate.seal = seal_in_kernel;
	load->candidate.state = state;
	find_driver(algorithm->name, driver);
	snprintf(load->code, sizeof(load->code), "kernel %.40s", driver);
}

void load_algorithm(struct load *load, const char *name, bool kernel)
{
	const struct lwc_algorithm *algorithm = lwc_find_algorithm(name);
	struct candidate *candidate = &load->candidate;
	bool openssl = algorithm && bench_openssl(candidate, algorithm);

	load->name = name;
	if (!openssl && !(algorithm && bench_ours(candidate, algorithm, lwc_best_impl(algorithm->impls))))
		usage_error("unknown algorithm '%s'", name);
	bench_require(!candidate->set_key(candidate->state), name);
	snprintf(load->code, sizeof(load->code), "%s %s", candidate->origin,
		 openssl ? "EVP" : candidate->implementation);
	if (kernel)
		open_in_kernel(load, algorithm);
}

void load_check(const struct load *load, unsigned int length)
{
	const struct lwc_algorithm *cipher = lwc_find_algorithm(load->name);

	if (cipher && cipher->kind == LWC_BLOCK && length % cipher->skcipher->chunk_size)
		usage_error("%s takes whole blocks of %u bytes, and %u is not", load->name,
			    cipher->skcipher->chunk_size, length);
}

/* Read the clock once for many frames, so that it is not what gets measured. */
static void encrypt_for(const struct load *load, double seconds, struct slot *slot)
{
	static uint8_t buffer[64 + MAX_FRAME_BYTES + 16] __attribute__((__aligned__(64)));
	unsigned int burst = 1 + 32768 / (slot->length + 256), i;
	double end = meter_clock() + seconds;

	do {
		for (i = 0; i < burst; i++) {
			uint8_t iv[16] = { 0, i };

			bench_require(!load->candidate.seal(load->candidate.state, iv, buffer + 64,
							    slot->length), load->name);
		}
		slot->frames += burst;
		slot->bytes += (double)burst * slot->length;
	} while (meter_clock() < end);
}

/* Ends early when a child does. */
static void sleep_for(double seconds)
{
	sigset_t child;

	sigemptyset(&child);
	sigaddset(&child, SIGCHLD);
	sigprocmask(SIG_BLOCK, &child, NULL);
	sigtimedwait(&child, NULL, &(struct timespec){ 0, seconds * 1e9 });
}

/* Sent and received. */
static double traffic(const char *interface, const char *what)
{
	char sent[32], received[32];

	read_line(sent, sizeof(sent), "/sys/class/net/%s/statistics/tx_%s", interface, what);
	read_line(received, sizeof(received), "/sys/class/net/%s/statistics/rx_%s", interface, what);
	return atof(sent) + atof(received);
}

/* Its output goes to standard error, to keep ours fit for programs. */
static pid_t spawn(char **argv)
{
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	sigset_t none;
	pid_t pid;

	sigemptyset(&none);
	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigmask(&attributes, &none);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
	posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
	errno = posix_spawnp(&pid, *argv, &actions, &attributes, argv, environ);
	if (errno)
		fail("cannot run %s: %s", *argv, strerror(errno));
	posix_spawn_file_actions_destroy(&actions);
	return pid;
}

static bool run_once(char **argv, const char *name, struct meter *meter)
{
	pid_t pid = spawn(argv);
	int status;

	while (!waitpid(pid, &status, WNOHANG)) {
		if (interrupted || !meter_sample(meter)) {
			kill(pid, SIGTERM);
			return false;
		}
		sleep_for(meter->interval);
	}
	if (status && !interrupted)
		notice("%s failed with status %d, and only a command that succeeds is measured", name,
		       WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
	return !status;
}

static bool run_command(const struct load *load, struct meter *meter, struct slot *slot)
{
	const char *interface = load->interface;
	double frames = interface ? -traffic(interface, "packets") : load->frames;
	double bytes = interface ? -traffic(interface, "bytes") : load->frames * slot->length;

	if (!run_once(load->argv, load->name, meter))
		return false;
	if (interface) {
		frames += traffic(interface, "packets");
		bytes += traffic(interface, "bytes");
	}
	slot->frames += frames;
	slot->bytes += bytes;
	if (frames <= 0)
		notice("no frame crossed %s while the command ran; check --interface", interface);
	return frames > 0;
}

bool load_prepare(const struct load *load, struct meter *meter)
{
	char name[MAX_LABEL + 32];

	snprintf(name, sizeof(name), "the preparation of %s", load->name);
	return !load->prepare || run_once(load->prepare, name, meter);
}

bool load_run(const struct load *load, struct meter *meter, double seconds, struct slot *slot)
{
	double start = meter_clock();

	do {
		if (load->candidate.seal)
			encrypt_for(load, meter->interval, slot);
		else if (!load->argv)
			sleep_for(meter->interval);
		else if (!run_command(load, meter, slot))
			return false;
		if (interrupted || !meter_sample(meter))
			return false;
	} while (meter_clock() < start + seconds);
	slot->busy += meter_clock() - start;
	return true;
}
