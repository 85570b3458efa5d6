// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt decrypt: from a capture of protected Wi-Fi to one that Wireshark can read. */

#include <errno.h>
#include <inttypes.h>
#include <pcap/pcap.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "../util/output.h"
#include "../util/radio.h"
#include "packet.h"
#include "report.h"
#include "secrets.h"
#include "../tool.h"

/* A full 802.11 frame, with room for the headers of the radio and of the file. */
#define ORDINARY_RECORD	(2304 + RECORD_HEADERS)
#define RECORD_HEADERS	256

static pcap_t *open_input(const char *path, struct stat *status)
{
	FILE *file = strcmp(path, "-") ? fopen(path, "re") : stdin;
	char error[PCAP_ERRBUF_SIZE];
	pcap_t *pcap;
	int type;

	/* A name that no file has may be a passphrase, so it is not shown. */
	if (!file || fstat(fileno(file), status))
		fail("cannot open the capture to read: %s", strerror(errno));
	claim_input(path);
	pcap = pcap_fopen_offline_with_tstamp_precision(file, PCAP_TSTAMP_PRECISION_NANO, error);
	if (!pcap)
		fail("%s is no pcap or pcapng file (%s); if it is compressed, unpack it", path, error);
	type = pcap_datalink(pcap);
	if (!radio_link_type(type))
		fail("%s holds %s, not 802.11 frames; capture on an interface in monitor mode", path,
		     pcap_datalink_val_to_description_or_dlt(type));
	return pcap;
}

static bool has_contents(const char *path)
{
	struct stat status;

	return !output_is_stdout(path) && !stat(path, &status) &&
	       (S_ISBLK(status.st_mode) || (S_ISREG(status.st_mode) && status.st_size));
}

/* "decrypt *.pcap" names a second capture as the output. */
static void refuse_to_replace(const char *path)
{
	if (has_contents(path))
		fail("%s exists, and is left as it was; name a new file for the output, or give --force",
		     path);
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

/*
 * Returns whether the file was merely cut within its last packet.  A damaged length can also
 * reach past the end, and hide whole packets; so it must be one that a packet could have had.
 */
static bool explain_early_end(const char *path, const char *error, uint64_t packets, size_t longest)
{
	size_t wanted;

	/* libpcap has no codes for these, only words. */
	if (strstr(error, "of the first interface"))
		fail("%s mixes interfaces of different kinds (%s); keep the radio's frames with: tshark -r IN -Y radiotap -w - | editcap -F pcap -T ieee-802-11-radiotap - NEW",
		     path, error);
	if (sscanf(error, "truncated %*[^;]; tried to read %zu", &wanted) == 1 &&
	    (wanted <= ORDINARY_RECORD || wanted <= longest + RECORD_HEADERS)) {
		notice("warning: %s is truncated (%s); the frames before the cut were read", path, error);
		return true;
	}
	notice("%s is damaged after packet %" PRIu64 " (%s), and the rest of it is left out; copy it again from its source, or repair it with pcapfix",
	       path, packets, error);
	return false;
}

/* Returns false if damage hid the rest of the input. */
static bool copy_packets(struct wifi *wifi, const char *path, pcap_t *input, off_t size,
			 pcap_dumper_t *output)
{
	struct packet packet = { .link_type = pcap_datalink(input) };
	uint8_t *plain = secret_alloc(PACKET_MAX);
	struct pcap_pkthdr *header, changed;
	bool progress = false;
	uint64_t packets = 0;
	size_t longest = 0;
	int result;

	while ((result = pcap_next_ex(input, &header, &packet.data)) == 1 &&
	       !ferror(pcap_dump_file(output))) {
		packets++;
		if (header->caplen > longest)
			longest = header->caplen;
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
	return result != PCAP_ERROR || explain_early_end(path, pcap_geterr(input), packets, longest);
}

static int conclude(const struct wifi *wifi, const char *out, bool force)
{
	decrypt_report(wifi, output_is_stdout(out) ? stderr : stdout);
	if (decrypt_failed(&wifi->counts))
		return EXIT_FAILURE;
	/* It may have appeared meanwhile. */
	if (!force)
		refuse_to_replace(out);
	/* That is what swapping IN and OUT looks like. */
	if (!wifi->counts.opened && has_contents(out))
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
		{ "force", no_argument, NULL, 'f' },
		HELP_OPTION, { 0 }
	};
	struct wifi *wifi = secret_alloc(sizeof(*wifi));
	const char *secret = NULL, *out;
	int option, kind = 0;
	pcap_dumper_t *output;
	struct stat status;
	bool force = false, whole;
	pcap_t *input;

	while ((option = next_option(argc, argv, options)) != -1) {
		if (option == 'f') {
			force = true;
		} else if (option == 's') {
			if (!*optarg || strlen(optarg) > sizeof(wifi->ssid.bytes))
				usage_error("an SSID has 1 to 32 bytes");
			wifi->ssid.len = strlen(optarg);
			memcpy(wifi->ssid.bytes, optarg, wifi->ssid.len);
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
	out = argv[optind + 1];
	claim_output(out);
	if (secret)
		readers[kind](wifi, secret);
	if (!force)
		refuse_to_replace(out);
	if (!secret)
		prompt_for_passphrase(wifi);

	output = pcap_dump_fopen(input, output_open(out));
	if (!output)
		fail("cannot write %s: %s", out, pcap_geterr(input));
	whole = copy_packets(wifi, argv[optind], input, status.st_size, output);
	if (pcap_dump_flush(output) || ferror(pcap_dump_file(output)))
		fail("cannot write %s: %s", out, strerror(errno));
	pcap_dump_close(output);
	pcap_close(input);
	return conclude(wifi, out, force) || !whole ? EXIT_FAILURE : 0;
}

const struct command decrypt_command = {
	"decrypt", "open a Wi-Fi capture of our suites, CCMP or GCMP",
	"usage: lwcrypt decrypt [--passphrase-file F | --pmk-file F | --tk-file F] IN OUT\n\n"
	"Reads the pcap or pcapng file IN, and writes a pcap file OUT in which the frames\n"
	"that open are plain.  It knows HD-CCMP, CHACHA20-POLY1305, CCMP, CCMP-256, GCMP\n"
	"and GCMP-256.  With no secret given, asks for the passphrase.  Either file may\n"
	"be - for a pipe.\n\n"
	"  --passphrase-file F  the passphrase of a WPA2-PSK or FT-PSK network, on one line\n"
	"  --pmk-file F         up to 60 PMKs in hex, as SAE, OWE and 802.1X need\n"
	"  --tk-file F          up to 60 pairwise and group keys in hex, of 16 or 32 bytes\n"
	"  --ssid NAME          the network's name, in place of the capture's\n"
	"  --force              replace an OUT that has contents, if a frame opens\n",
	decrypt
};
