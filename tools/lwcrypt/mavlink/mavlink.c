// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt mavlink: the command line. */

#include "mavlink.h"

#define PSK_SALT "lwcrypt mavlink 1 key"

static const uint8_t *read_psk(const char *path)
{
	uint8_t *key = secret_alloc(32), *psk = secret_alloc(32);
	size_t len = read_key_file(path, key, 32);

	if (len < 16)
		fail("%s holds %zu bytes, and a link needs 16 to 32; make one with: lwcrypt keygen FILE",
		     path, len);
	hkdf(psk, 32, PSK_SALT, strlen(PSK_SALT), key, len);
	return psk;
}

static int mavlink_main(int argc, char **argv)
{
	static const struct option options[] = {
		{ "key", required_argument, NULL, 'k' }, { "cipher", required_argument, NULL, 'c' },
		{ "clear-heartbeat", no_argument, NULL, 'b' }, { "raw", no_argument, NULL, RAW },
		{ "tlog", no_argument, NULL, TLOG }, { "rate", required_argument, NULL, 'r' },
		HELP_OPTION, { 0 }
	};
	struct mavlink_settings settings = { 0 };
	const char *key = NULL, *verb;
	bool proxy, opening;
	int option;

	while ((option = next_option(argc, argv, options)) != -1) {
		if (option == 'k')
			key = optarg;
		else if (option == 'b')
			settings.clear_heartbeat = true;
		else if (option == 'r')
			settings.rate = count_option("--rate", optarg, 100, 5e6);
		else if (option != 'c')
			settings.layout = option;
		else if (!suite_named(optarg))
			usage_error("--cipher names an unknown cipher");
		else
			settings.suite = suite_named(optarg);
	}
	verb = argv[optind] ?: "";
	proxy = !strcmp(verb, "proxy");
	opening = !strcmp(verb, "open");
	if (!proxy && !opening && strcmp(verb, "seal"))
		usage_error("choose proxy, seal or open");
	if (argc - optind != (proxy ? 3 : 1))
		usage_error(proxy ? "name the PLAIN and the SECURE endpoint; neither has a default" :
			    "seal and open read standard input, and write standard output");
	if (proxy && settings.layout)
		usage_error("--raw and --tlog are for seal and open");
	if (!proxy && settings.rate)
		usage_error("--rate is for proxy");
	if (!key)
		usage_error("%s needs --key FILE; make one with: lwcrypt keygen FILE", verb);

	settings.psk = read_psk(key);
	if (opening)
		return mavlink_open(&settings);
	settings.suite = settings.suite ?: suites;
	suite_warn(settings.suite);
	return proxy ? mavlink_proxy(&settings, argv[optind + 1], argv[optind + 2]) :
		       mavlink_seal(&settings);
}

const struct command mavlink_command = {
	"mavlink", "encrypt MAVLink between a vehicle and its ground station",
	"usage: lwcrypt mavlink proxy --key FILE [OPTION...] PLAIN SECURE\n"
	"       lwcrypt mavlink seal|open --key FILE [OPTION...] <IN >OUT\n\n"
	"Run one proxy beside the autopilot and one beside the ground software.  PLAIN\n"
	"faces that program, and SECURE the other proxy.  SIGUSR1 prints its counts.\n"
	"seal and open do the same offline, for a raw stream or a .tlog file.\n\n"
	"  --key FILE         from 'lwcrypt keygen FILE'; the same at both ends\n"
	"  --cipher NAME      the same at both ends; open finds it by itself\n"
	"  --clear-heartbeat  also send each HEARTBEAT unencrypted, as a SiK radio needs\n"
	"                     before it reports its own queue\n"
	"  --rate BYTES       a second, of a slow radio behind SECURE; a port's is BAUD/10\n"
	"  --raw, --tlog      what IN is, if the guess is wrong\n\n"
	"Endpoints:\n"
	"  udpin:HOST:PORT  udpout:HOST:PORT  tcpin:HOST:PORT  tcp:HOST:PORT\n"
	"  DEVICE,BAUD      DEVICE,BAUD,rtscts (turns flow control on)\n\n"
	"Ciphers:\n"
	"  chacha20-poly1305 (the default), chacha20 or aes; or for research, speck128,\n"
	"  speck128-192, speck128-256, rabbit, mavshield or hd\n",
	mavlink_main
};
