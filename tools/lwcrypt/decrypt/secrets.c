// SPDX-License-Identifier: GPL-2.0-only
/* The secrets of lwcrypt decrypt, from files or from the terminal. */

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "secrets.h"
#include "../tool.h"

static struct termios saved;
static int terminal;

static void set_passphrase(struct wifi *wifi, const char *what, const char *text, size_t len)
{
	/* Spaces are part of a passphrase; line ends are not. */
	while (len && (text[len - 1] == '\n' || text[len - 1] == '\r'))
		len--;
	if (memchr(text, '\n', len) || memchr(text, 0, len))
		fail("%s must be one line of text, with the passphrase alone", what);
	if (len < 8 || len > 63)
		fail("%s has %zu characters, and a passphrase has 8 to 63%s", what, len,
		     len == 64 ? "; give 64 hex digits with --pmk-file" : "");
	memcpy(wifi->passphrase, text, len);
}

void read_passphrase_file(struct wifi *wifi, const char *path)
{
	size_t len;
	const char *text = read_secret_text(path, &len);

	set_passphrase(wifi, path, text, len);
}

static void restore_and_die(int number)
{
	tcsetattr(terminal, TCSAFLUSH, &saved);
	signal(number, SIG_DFL);
	raise(number);
}

void prompt_for_passphrase(struct wifi *wifi)
{
	static const int signals[] = { SIGINT, SIGQUIT, SIGTERM };
	char *text = secret_alloc(256);
	struct termios quiet;
	ssize_t len;
	size_t i;

	terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
	if (terminal < 0 || tcgetattr(terminal, &saved))
		usage_error("there is no terminal to ask for the passphrase on; give --passphrase-file, --pmk-file or --tk-file");
	for (i = 0; i < ARRAY_SIZE(signals); i++)
		signal(signals[i], restore_and_die);
	quiet = saved;
	quiet.c_lflag = (quiet.c_lflag & ~ECHO) | ECHONL;
	tcsetattr(terminal, TCSANOW, &quiet);
	dprintf(terminal, "Passphrase: ");
	len = read(terminal, text, 255);
	tcsetattr(terminal, TCSAFLUSH, &saved);
	if (len < 0)
		fail("cannot read the passphrase: %s", strerror(errno));
	for (i = 0; i < ARRAY_SIZE(signals); i++)
		signal(signals[i], SIG_DFL);
	close(terminal);
	set_passphrase(wifi, "what you typed", text, len);
}

void read_pmk_file(struct wifi *wifi, const char *path)
{
	uint8_t *keys = secret_alloc(WIFI_MAX_SECRETS * WIFI_PMK_SIZE);
	size_t len = read_key_file(path, keys, WIFI_MAX_SECRETS * WIFI_PMK_SIZE);

	if (len % WIFI_PMK_SIZE)
		fail("%s holds %zu bytes, and each PMK has %d; for a network with longer ones, give its keys with --tk-file",
		     path, len, WIFI_PMK_SIZE);
	wifi->pmks = keys;
	wifi->pmk_count = len / WIFI_PMK_SIZE;
}

/*
 * Nothing in a frame names its cipher, and line ends mean nothing in a key file.  So try every
 * suite at every place where a key could start; only the right one gives the right MIC.
 */
void read_tk_file(struct wifi *wifi, const char *path)
{
	const size_t step = 16, max = WIFI_MAX_SECRETS * LWC_WIFI_MAX_KEY_SIZE;
	uint8_t *secrets = secret_alloc(max);
	size_t len = read_key_file(path, secrets, max), most = 0, at;
	const struct lwc_wifi_suite *suite;
	struct lwc_wifi_key *key;

	if (len % step)
		fail("%s holds %zu bytes, and each temporal key has 16 or 32", path, len);
	for (suite = lwc_wifi_suites; suite->name; suite++)
		most += len / step;
	key = secret_alloc(most * sizeof(*key));
	wifi->tks = secret_alloc(most * sizeof(*wifi->tks));
	for (suite = lwc_wifi_suites; suite->name; suite++) {
		for (at = 0; at + suite->key_size <= len; at += step) {
			lwc_wifi_setkey(key, suite, secrets + at);
			wifi->tks[wifi->tk_count++] = key++;
		}
	}
}
