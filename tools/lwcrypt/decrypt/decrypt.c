// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt decrypt: from a capture of HD-CCMP or CCMP to one that Wireshark can read. */

#include <errno.h>
#include <inttypes.h>
#include <pcap/pcap.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "../util/output.h"
#include "packet.h"
#include "secrets.h"
#include "../tool.h"

static pcap_t *open_input(const char *path, struct stat *status)
{
	FILE *file = strcmp(path, "-") ? fopen(path, "re") : stdin;
	char error[PCAP_ERRBUF_SIZE];
	pcap_t *pcap;
	int type;

	if (!file || fstat(fileno(file), status))
		fail("cannot open %s: %s", path, strerror(errno));
	pcap = pcap_fopen_offline_with_tstamp_precision(file, PCAP_TSTAMP_PRECISION_NANO, error);
	if (!pcap)
		fail("%s is no pcap or pcapng file (%s); if it is compressed, unpack it", path, error);
	type = pcap_datalink(pcap);
	if (type != DLT_IEEE802_11 && type != DLT_IEEE802_11_RADIO)
		fail("%s holds %s, not 802.11 frames; capture on an interface in monitor mode", path,
		     pcap_datalink_val_to_description_or_dlt(type));
	return pcap;
}

/* Whether @path names the file that @status describes. */
static bool same_file(const char *path, const struct stat *status)
{
	struct stat other;

	return !stat(path, &other) && S_ISREG(other.st_mode) &&
	       other.st_dev == status->st_dev && other.st_ino == status->st_ino;
}

/* On a terminal, once a second, from the first second on. */
static bool show_progress(const struct wifi *wifi, pcap_t *input, off_t size)
{
	static time_t shown;
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	if (!shown)
		shown = now.tv_sec + 1;
	if (now.tv_sec <= shown || !isatty(STDERR_FILENO))
		return false;
	shown = now.tv_sec;
	fprintf(stderr, "\r%" PRIu64 " frames read", wifi->frames);
	if (size > 0)
		fprintf(stderr, ", %d%%", (int)(100 * ftello(pcap_file(input)) / size));
	return true;
}

/* Returns false if the input ends in something other than a packet. */
static bool copy_packets(struct wifi *wifi, pcap_t *input, off_t size, pcap_dumper_t *output)
{
	struct packet packet = { .radiotap = pcap_datalink(input) == DLT_IEEE802_11_RADIO };
	uint8_t *plain = secret_alloc(PACKET_MAX);
	struct pcap_pkthdr *header, changed;
	bool progress = false;
	int result;

	while ((result = pcap_next_ex(input, &header, &packet.data)) == 1 &&
	       !ferror(pcap_dump_file(output))) {
		packet.len = header->caplen;
		packet.cut = header->caplen < header->len;
		changed = *header;
		changed.caplen = packet_open(wifi, &packet, plain);
		changed.len = changed.caplen;
		if (changed.len)
			pcap_dump((u_char *)output, &changed, plain);
		else
			pcap_dump((u_char *)output, header, packet.data);
		progress |= show_progress(wifi, input, size);
	}
	if (progress)
		fputs("\r\033[K", stderr);
	return result != PCAP_ERROR;
}

static void explain_early_end(const char *path, const char *error)
{
	/* libpcap has no code for this, only words. */
	if (strstr(error, "of the first interface"))
		fail("%s mixes interfaces of different kinds (%s); keep the radio's frames with: tshark -r IN -Y radiotap -w - | editcap -F pcap -T ieee-802-11-radiotap - NEW",
		     path, error);
	notice("warning: %s is truncated or damaged (%s); only the frames before that were read",
	       path, error);
}

/* Why some frames stayed shut. */
static void explain(const struct wifi *wifi)
{
	uint64_t handshakes = wifi->followed + wifi->wrong_secret + wifi->without_ssid +
			      wifi->without_psk + wifi->unsupported;

	if (wifi->wrong_secret)
		notice("wrong %s: it does not fit %" PRIu64 " of the %" PRIu64 " handshakes%s",
		       wifi->pmk_count ? "PMK" : "passphrase", wifi->wrong_secret, handshakes,
		       wifi->followed ? ", which may be another network's" : "");
	if (wifi->without_ssid)
		notice("the capture does not name the network of a handshake; give --ssid");
	if (wifi->without_psk)
		notice("a passphrase cannot open SAE or 802.1X; give the session's PMK with --pmk-file");
	if (wifi->unsupported)
		notice("a handshake uses FT, or a cipher or AKM that this program does not follow; for CCMP and HD-CCMP, give --tk-file");
	else if (wifi->transitions)
		notice("a station joined by FT, which this program does not follow; give --tk-file");
	if (wifi->evicted)
		notice("keys were forgotten, past %d stations or networks; filter the capture first",
		       WIFI_MAX_PAIRS);
	if (wifi->without_key && !handshakes && wifi_unanswered(wifi))
		notice("a handshake stops at its second message, which the secret does not fit; the station's secret or yours is wrong");
	else if (wifi->without_key && handshakes == wifi->followed && !wifi->transitions)
		notice("missing handshake: %" PRIu64 " frames follow no whole four-way handshake of their sender; start the capture before the station connects",
		       wifi->without_key);
	if (wifi->tk_count && wifi->failed && !wifi->opened)
		notice("wrong temporal key: it opens no frame");
	if (!wifi->opened && !wifi->failed && !wifi->without_key)
		notice("the capture has no protected frames");
}

static int conclude(const struct wifi *wifi, const char *out)
{
	bool shut = !wifi->opened && (wifi->failed || wifi->without_key || wifi->wrong_secret);
	struct stat status;

	explain(wifi);
	fprintf(output_is_stdout(out) ? stderr : stdout,
		"%" PRIu64 " opened, %" PRIu64 " failed, %" PRIu64 " without a key\n",
		wifi->opened, wifi->failed, wifi->without_key);
	if (shut)
		return EXIT_FAILURE;
	/* That is what swapping IN and OUT looks like. */
	if (!wifi->opened && !output_is_stdout(out) && !stat(out, &status) && status.st_size)
		fail("no frame was opened, so %s is left as it was; check the order of IN and OUT", out);
	output_keep(out);
	return 0;
}

static int decrypt(int argc, char **argv)
{
	static void (* const readers[])(struct wifi *, const char *) = {
		read_passphrase_file, read_pmk_file, read_tk_file
	};
	static const struct option options[] = {
		{ "passphrase-file", required_argument, NULL, 0 },
		{ "pmk-file", required_argument, NULL, 1 },
		{ "tk-file", required_argument, NULL, 2 },
		{ "ssid", required_argument, NULL, 's' },
		HELP_OPTION, { 0 }
	};
	struct wifi *wifi = secret_alloc(sizeof(*wifi));
	const char *secret = NULL, *out;
	int option, kind = 0;
	pcap_dumper_t *output;
	struct stat status;
	pcap_t *input;
	off_t size;

	while ((option = next_option(argc, argv, options)) != -1) {
		if (option == 's') {
			if (!*optarg || strlen(optarg) > sizeof(wifi->ssid))
				usage_error("an SSID has 1 to 32 bytes");
			wifi->ssid_len = strlen(optarg);
			memcpy(wifi->ssid, optarg, wifi->ssid_len);
		} else if (secret) {
			usage_error("give one of --passphrase-file, --pmk-file and --tk-file");
		} else {
			kind = option;
			secret = optarg;
		}
	}
	if (argc - optind != 2)
		usage_error("name the capture to read and the one to write");

	input = open_input(argv[optind], &status);
	size = status.st_size;
	out = argv[optind + 1];
	if (same_file(out, &status) || (secret && !stat(secret, &status) && same_file(out, &status)))
		usage_error("%s is also an input; choose another name for the output", out);
	if (secret)
		readers[kind](wifi, secret);
	else
		prompt_for_passphrase(wifi);

	output = pcap_dump_fopen(input, output_open(out));
	if (!output)
		fail("cannot write %s: %s", out, pcap_geterr(input));
	if (!copy_packets(wifi, input, size, output))
		explain_early_end(argv[optind], pcap_geterr(input));
	if (pcap_dump_flush(output) || ferror(pcap_dump_file(output)))
		fail("cannot write %s: %s", out, strerror(errno));
	pcap_dump_close(output);
	pcap_close(input);
	return conclude(wifi, out);
}

const struct command decrypt_command = {
	"decrypt", "open a Wi-Fi capture of HD-CCMP or CCMP",
	"usage: lwcrypt decrypt [--passphrase-file F | --pmk-file F | --tk-file F] IN OUT\n\n"
	"Reads the pcap or pcapng file IN, and writes a pcap file OUT in which the frames\n"
	"that open are plain.  With no secret given, asks for the passphrase.  OUT is\n"
	"replaced only if a frame opens.  Either may be - for a pipe.\n\n"
	"  --passphrase-file F  the passphrase of a WPA2-PSK network, on one line\n"
	"  --pmk-file F         up to 60 PMKs in hex, as SAE and 802.1X need\n"
	"  --tk-file F          up to 60 pairwise and group keys in hex\n"
	"  --ssid NAME          the network's name, in place of the capture's\n",
	decrypt
};
