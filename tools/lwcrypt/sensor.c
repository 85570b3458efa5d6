// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt sensor: readings to payloads and back, as Documentation/sensors.rst lays them out. */

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <sys/random.h>
#include <unistd.h>

#include "../../crypto/lib/chaosfortress.h"
#include "util/csv.h"
#include "util/state_file.h"

#define READING		4
#define BLOCK		8
#define MAX_PAYLOAD	(LWC_AEAD_SIZE + READING + LWC_AEAD_SIZE)
#define PAYLOAD_LINE	(2 * MAX_PAYLOAD + 1)
/* Only one random nonce in two million has as many. */
#define ZERO_BYTES_OF_A_COUNT 4

/**
 * struct highest - the sound payload whose nonce has counted highest
 * @file: keeps it between runs, if its path is set; only then is a replay refused
 * @line: the payload in hex, or empty
 * @nonce: its nonce, which is a big-endian count
 *
 * The file holds the whole payload, so that its tag shows damage, or a change of key.
 */
struct highest {
	struct state_file file;
	char line[PAYLOAD_LINE + 1];
	uint8_t nonce[LWC_AEAD_SIZE];
};

/* An AEAD, a block cipher, or with neither, the ChaosFortress reconstruction. */
struct scheme {
	const struct lwc_algorithm *cipher;
	const uint8_t *key;
	void *context;
	struct lwc_chaos *chaos;
	size_t payload_size;
	struct highest *highest;
};

static void used_up(const struct csv *in)
{
	csv_fail(in, "the counter would wrap after 65535 readings; go on from this line under a new --nonce");
}

static void crypt_block(const struct scheme *s, uint8_t *block, bool decrypt)
{
	const struct lwc_skcipher *core = s->cipher->skcipher;

	(decrypt ? core->decrypt : core->encrypt)(NULL, s->context, NULL, block, block, BLOCK);
}

/* In place, in a whole payload. */
static int crypt_aead(const struct scheme *s, uint8_t *payload, bool decrypt)
{
	const struct lwc_ccm_params params = { payload, LWC_AEAD_SIZE, 0, READING, LWC_AEAD_SIZE };
	uint8_t *body = payload + LWC_AEAD_SIZE;

	return lwc_aead_message(s->cipher, lwc_best_loops(s->cipher->impls), s->context, &params,
				NULL, body, body, decrypt);
}

/* Each of these returns NULL, or what is wrong with the line. */
static const char *parse_reading(const char *text, double *reading, int32_t *hundredths)
{
	static bool warned;
	char *end;

	*reading = strtod(text, &end);
	if (strchr(text, '"'))
		return "it has a stray quote; write one reading a line, such as 21.5";
	if (*end == ',')
		return "it has a comma; write one reading a line, with a decimal point";
	if (end == text || *end || isnan(*reading) || strpbrk(text, "xX"))
		return "it is not a number; write one reading a line, such as 21.5";
	if (lwc_chaos_scale(*reading, hundredths))
		return "it is out of range; scale the readings to within 10000000 of zero";
	if (!warned && (double)*hundredths / LWC_CHAOS_SCALE != *reading) {
		notice("warning: readings keep two decimals, and %s is rounded", text);
		warned = true;
	}
	return NULL;
}

static const char *seal_line(const struct scheme *s, const struct csv *in, const char *text)
{
	uint8_t payload[MAX_PAYLOAD], *body = payload + (s->cipher->aead ? LWC_AEAD_SIZE : 0);
	int32_t hundredths;
	double reading;
	const char *wrong = parse_reading(text, &reading, &hundredths);
	char hex[9];
	size_t i;

	if (wrong)
		return wrong;
	if (s->chaos) {
		if (lwc_chaos_seal(s->chaos, reading, hex))
			used_up(in);
		puts(hex);
		return NULL;
	}
	/* The nonce, or the rest of the block. */
	if (getentropy(payload, LWC_AEAD_SIZE))
		fail("cannot get random bytes: %s", strerror(errno));
	lwc_put_le32(body, hundredths);
	if (s->cipher->aead)
		crypt_aead(s, payload, false);
	else
		crypt_block(s, payload, false);
	for (i = 0; i < s->payload_size; i++)
		printf("%02x", payload[i]);
	putchar('\n');
	return NULL;
}

/* Spaces between the digits make no difference. */
static bool parse_payload(const char *text, size_t size, char *hex)
{
	size_t digits = 0;

	for (; *text; text++) {
		if (*text != ' ' && (!isxdigit((unsigned char)*text) || digits == 2 * size))
			return false;
		if (*text != ' ')
			hex[digits++] = *text;
	}
	return digits == 2 * size;
}

static bool nonce_counts(const uint8_t *nonce)
{
	size_t zeros = 0, i;

	for (i = 0; i < LWC_AEAD_SIZE; i++)
		zeros += !nonce[i];
	return zeros >= ZERO_BYTES_OF_A_COUNT;
}

static void set_highest(struct highest *highest, const uint8_t *nonce, const char *hex)
{
	memcpy(highest->nonce, nonce, LWC_AEAD_SIZE);
	snprintf(highest->line, sizeof(highest->line), "%.*s\n", 2 * MAX_PAYLOAD, hex);
}

static void load_highest(const struct scheme *s, const char *path)
{
	char text[2 * PAYLOAD_LINE] = "", hex[2 * MAX_PAYLOAD];
	size_t len = state_file_open(&s->highest->file, path, text, sizeof(text) - 1);
	uint8_t payload[MAX_PAYLOAD];

	if (!len)
		return;
	while (len && isspace((unsigned char)text[len - 1]))
		text[--len] = 0;
	if (!parse_payload(text, MAX_PAYLOAD, hex))
		fail("%s is no count file, or is damaged; it takes one line, the newest payload that was opened",
		     path);
	parse_hex(path, hex, sizeof(hex), payload, sizeof(payload));
	if (crypt_aead(s, payload, true))
		fail("%s is for another key or cipher, or is damaged; give each key a count file of its own",
		     path);
	set_highest(s->highest, payload, hex);
}

static void print_reading(double reading)
{
	printf("%.10g\n", reading);
}

/* For a payload whose tag is right.  No other may move the count. */
static const char *deliver_once(struct highest *highest, const struct csv *in, const uint8_t *nonce,
				const char *hex, double reading)
{
	const struct highest before = *highest;
	bool rises = !*before.line || memcmp(nonce, before.nonce, LWC_AEAD_SIZE) > 0;
	bool counts = nonce_counts(nonce);
	static bool warned;

	if (counts && rises)
		set_highest(highest, nonce, hex);
	if (!highest->file.path) {
		if (counts && !rises && !warned) {
			notice("warning: line %lu is a replay, or out of order; --count-file refuses such lines",
			       in->line);
			warned = true;
		}
		print_reading(reading);
		return NULL;
	}
	/* A random one would raise the count beyond any that the node will reach. */
	if (!counts)
		return "its nonce is no count, so it may be a replay; open random nonces without --count-file";
	if (!rises)
		return "it is a replay, or came out of order: its count is not above the highest so far";

	/* Saved first, so that a crash cannot let the payload in twice. */
	state_file_save(&highest->file, highest->line, strlen(highest->line));
	print_reading(reading);
	/* The reading has reached nobody, so the next run may take it. */
	if (ferror(stdout)) {
		int cause = errno;

		state_file_save(&highest->file, before.line, strlen(before.line));
		errno = cause;
	}
	return NULL;
}

static const char *open_line(const struct scheme *s, const struct csv *in, const char *text)
{
	uint8_t payload[MAX_PAYLOAD], *body = payload + (s->cipher->aead ? LWC_AEAD_SIZE : 0);
	char hex[2 * MAX_PAYLOAD];
	double reading = NAN;
	bool sound = parse_payload(text, s->payload_size, hex);

	/* Even a damaged line stands for one count. */
	if (s->chaos && lwc_chaos_open(s->chaos, sound ? hex : "damaged!", &reading) == LWC_TOO_LONG)
		used_up(in);
	if (!sound)
		return "it is no payload of this cipher in hex; check --cipher";
	if (!s->chaos) {
		parse_hex(in->path, hex, 2 * s->payload_size, payload, sizeof(payload));
		if (!s->cipher->aead)
			crypt_block(s, payload, true);
		else if (crypt_aead(s, payload, true))
			return "its tag is wrong: it was changed, or the key or cipher is not the sender's";
		reading = (double)(int32_t)lwc_get_le32(body) / LWC_CHAOS_SCALE;
	}
	if (!(fabs(reading) <= LWC_CHAOS_MAX_READING))
		return "it opens to no reading: it was changed, or the settings are not the sender's";
	if (s->cipher->aead)
		return deliver_once(s->highest, in, payload, hex, reading);
	print_reading(reading);
	return NULL;
}

static void start_chaos(struct scheme *s, const char *nonce_text, const char *counter)
{
	uint8_t nonce[4];

	if (!nonce_text || parse_hex("--nonce", nonce_text, strlen(nonce_text), nonce, 4) != 4)
		usage_error("the ChaosFortress reconstruction needs --nonce, of 4 bytes that never repeat under one key");
	s->chaos = secret_alloc(sizeof(*s->chaos));
	lwc_chaos_start(s->chaos, s->key, nonce);
	s->chaos->counter = count_option("--counter", counter ?: "1", 1, 65535);
	s->payload_size = READING;
}

/* A payload has room for one block of 8 bytes, or for a nonce and a tag of 16 each. */
static bool fits_a_payload(const struct lwc_algorithm *cipher)
{
	if (cipher->kind == LWC_BLOCK)
		return cipher->skcipher->chunk_size == BLOCK;
	return cipher->kind == LWC_READINGS || (cipher->aead && cipher->iv_size == LWC_AEAD_SIZE);
}

static void choose(struct scheme *s, const char *name, const char *key_path, const char *nonce,
		   const char *counter)
{
	s->cipher = algorithm_named(name);
	if (!fits_a_payload(s->cipher))
		usage_error("%s is no cipher for sensors; use ascon-aead128", name);
	s->key = read_key_for(s->cipher, key_path, NULL, &s->context);
	s->payload_size = s->cipher->aead ? MAX_PAYLOAD : BLOCK;
	if (s->cipher->kind == LWC_READINGS)
		start_chaos(s, nonce, counter);
	else if (nonce || counter)
		usage_error("%s makes its own nonces, and has no counter", name);
	if (!s->cipher->aead)
		notice("warning: %s (%s) has no integrity; use ascon-aead128", name, s->cipher->status);
}

static int sensor_main(int argc, char **argv)
{
	enum { CIPHER, KEY, NONCE, COUNTER, COUNT_FILE, OPTIONS };
	static const struct option options[] = {
		{ "cipher", required_argument, NULL, CIPHER }, { "key", required_argument, NULL, KEY },
		{ "nonce", required_argument, NULL, NONCE },
		{ "counter", required_argument, NULL, COUNTER },
		{ "count-file", required_argument, NULL, COUNT_FILE }, HELP_OPTION, { 0 }
	};
	const char *given[OPTIONS] = { "ascon-aead128" }, *wrong;
	static struct highest highest;
	struct scheme scheme = { .highest = &highest };
	int option, status = 0;
	static struct csv in;
	bool sealing;

	while ((option = next_option(argc, argv, options)) != -1)
		given[option] = optarg;
	sealing = optind < argc && !strcmp(argv[optind], "seal");
	if (argc - optind != 1 || (!sealing && strcmp(argv[optind], "open")))
		usage_error("choose seal or open; both read standard input");
	if (!given[KEY])
		usage_error("sensor needs --key FILE");
	choose(&scheme, given[CIPHER], given[KEY], given[NONCE], given[COUNTER]);
	if (given[COUNT_FILE]) {
		if (sealing || !scheme.cipher->aead)
			usage_error("--count-file is for open, with ascon-aead128 or acorn128");
		load_highest(&scheme, given[COUNT_FILE]);
		/* So that a reading which a closed pipe refuses is not counted. */
		signal(SIGPIPE, SIG_IGN);
	}

	setvbuf(stdout, NULL, _IOLBF, 0);
	csv_open(&in, "-");
	in.lenient = true;
	/* A live input never ends, so stop at a failed write; main() reports it. */
	while (!ferror(stdout) && csv_row(&in, '\n')) {
		wrong = (sealing ? seal_line : open_line)(&scheme, &in, in.fields[0]);
		if (wrong) {
			notice("line %lu is left out: %s", in.line, wrong);
			status = EXIT_FAILURE;
		}
	}
	return status;
}

const struct command sensor_command = {
	"sensor", "turn sensor readings into payloads, and back",
	"usage: lwcrypt sensor seal|open --key FILE [--cipher NAME] <IN >OUT\n\n"
	"seal reads one number a line, and writes one payload a line in hex; open undoes\n"
	"that.  Readings keep two decimals, up to 10000000 either side of zero.  A bad\n"
	"line is named and left out, and the exit status is then 1.\n\n"
	"  --key FILE         from 'lwcrypt keygen --cipher NAME FILE'\n"
	"  --count-file FILE  for open: refuse replays from a node whose nonces count up,\n"
	"                     and keep its highest count in FILE; one file for each key\n"
	"  --nonce HEX        for chaosfortress: 4 bytes, new for each run of seal\n"
	"  --counter N        for chaosfortress: that of the first line; by default 1\n\n"
	"Ciphers, of which only the first two detect a changed payload:\n"
	"  ascon-aead128   the NIST standard, and the default\n"
	"  acorn128        ACORN-128\n"
	"  hight           one block\n"
	"  speck64         one block\n"
	"  modified-hight  one block; for study\n"
	"  chaosfortress   our reconstruction; for study, and broken\n",
	sensor_main
};
