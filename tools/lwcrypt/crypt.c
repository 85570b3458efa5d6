// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt crypt: the raw algorithms, from standard input to standard output. */

#include <unistd.h>

#include "util/afalg.h"

/* Whole chunks of every cipher: 8, 16, 36 and 64 bytes. */
#define PIECE		(144 * 512)
#define MAX_MESSAGE	65535
#define MAX_AAD		4096

struct settings {
	struct afalg_message message;
	const struct lwc_algorithm *algorithm;
	union lwc_loops loops;
	void *context;
	bool kernel;
	uint8_t iv[LWC_MAX_IV_SIZE], aad[MAX_AAD];
};

static void stream(const struct settings *s)
{
	const struct lwc_skcipher *core = s->algorithm->skcipher;
	union lwc_state *state = secret_alloc(sizeof(*state));
	int fd = s->kernel ? afalg_start(&s->message) : -1;
	uint8_t *data = secret_alloc(PIECE);
	size_t len, spare;

	if (!s->kernel)
		lwc_start(core, s->context, state, s->message.iv);
	do {
		len = read_full(STDIN_FILENO, data, PIECE, "standard input");
		spare = s->algorithm->kind == LWC_BLOCK ? len % core->chunk_size : 0;
		len -= spare;
		if (!s->kernel)
			(s->message.decrypt ? core->decrypt : core->encrypt)
				(s->loops.any, s->context, state, data, data, len);
		else if (len)
			afalg_crypt(fd, data, len, len, len == PIECE);
		write_full(STDOUT_FILENO, data, len, "standard output");
	} while (len == PIECE);
	if (spare)
		fail("%s takes whole blocks of %u bytes, and the last %zu bytes were left out; pad the input, or use counter mode",
		     core->name, core->chunk_size, spare);
}

/* In one piece, since nothing may be released before the tag is checked. */
static void authenticated(struct settings *s)
{
	struct afalg_message *m = &s->message;
	struct lwc_ccm_params params = { m->iv, m->iv_len, m->aad_len, 0, m->tag_len };
	size_t in_tag = m->decrypt ? m->tag_len : 0, out_tag = m->tag_len - in_tag;
	uint8_t *aad = secret_alloc(m->aad_len + MAX_MESSAGE + 1 + m->tag_len), *data = aad + m->aad_len;
	size_t len = read_full(STDIN_FILENO, data, MAX_MESSAGE + in_tag + 1, "standard input");
	bool ok;

	if (len > MAX_MESSAGE + in_tag)
		fail("%s takes at most %d bytes here; split the input", m->name, MAX_MESSAGE);
	if (len < in_tag)
		fail("the input is shorter than its tag of %zu bytes; check --tag-size", in_tag);
	params.len = len - in_tag;
	memcpy(aad, s->aad, m->aad_len);

	if (s->kernel) {
		m->iv_len = lwc_kernel_iv(s->algorithm, s->iv, s->iv, m->iv_len);
		ok = afalg_crypt(afalg_start(m), aad, m->aad_len + len,
				 m->aad_len + params.len + out_tag, false);
	} else {
		ok = !lwc_aead_message(s->algorithm, s->loops, s->context, &params, aad, data, data,
				       m->decrypt);
	}
	if (!ok)
		fail("the tag is wrong: the input was changed, or the key, IV, AAD or tag size is not the sender's");
	write_full(STDOUT_FILENO, data, params.len + out_tag, "standard output");
}

static void set_iv(struct settings *s, const char *text)
{
	const struct lwc_algorithm *algorithm = s->algorithm;
	struct afalg_message *m = &s->message;

	if (!algorithm->iv_size) {
		if (text)
			usage_error("%s takes no IV", m->name);
		return;
	}
	if (!text)
		usage_error("%s needs --iv, which must never repeat under one key", m->name);
	if (algorithm->skcipher && algorithm->skcipher->start && !strcmp(text, "none")) {
		if (s->kernel)
			usage_error("the kernel's %s always takes an IV", m->name);
		return;
	}
	m->iv = s->iv;
	m->iv_len = parse_hex("--iv", text, strlen(text), s->iv, sizeof(s->iv));
	if (algorithm->kind == LWC_CCM && (m->iv_len < 7 || m->iv_len > 13))
		usage_error("%s takes a nonce of 7 to 13 bytes, not %zu", m->name, m->iv_len);
	if (algorithm->kind != LWC_CCM && m->iv_len != algorithm->iv_size)
		usage_error("%s takes an IV of %u bytes, not %zu", m->name, algorithm->iv_size,
			    m->iv_len);
}

static void set_tag_and_aad(struct settings *s, const char *aad, const char *tag_size)
{
	const struct lwc_algorithm *algorithm = s->algorithm;
	char *end = "";

	if (!algorithm->tag_size) {
		if (aad || tag_size)
			usage_error("--aad and --tag-size are for ciphers with a tag");
		return;
	}
	s->message.tag_len = tag_size ? strtoul(tag_size, &end, 10) : algorithm->tag_size;
	if (algorithm->tag_size_ok) {
		if (*end || !algorithm->tag_size_ok(s->message.tag_len))
			usage_error("--tag-size takes %s for %s", algorithm->tag_sizes, algorithm->name);
	} else if (*end || s->message.tag_len != algorithm->tag_size) {
		usage_error("%s has a tag of %u bytes here", algorithm->name, algorithm->tag_size);
	}
	if (aad)
		s->message.aad_len = parse_hex("--aad", aad, strlen(aad), s->aad, sizeof(s->aad));
}

static int crypt_main(int argc, char **argv)
{
	enum { CIPHER, KEY, IV, AAD, TAG_SIZE, ENCRYPT, DECRYPT, KERNEL, ACCEPT_FLAW, OPTIONS };
	static const struct option options[] = {
		{ "cipher", required_argument, NULL, CIPHER },
		{ "key", required_argument, NULL, KEY },
		{ "iv", required_argument, NULL, IV },
		{ "aad", required_argument, NULL, AAD },
		{ "tag-size", required_argument, NULL, TAG_SIZE },
		{ "encrypt", no_argument, NULL, ENCRYPT },
		{ "decrypt", no_argument, NULL, DECRYPT },
		{ "kernel", no_argument, NULL, KERNEL },
		{ "accept-flaw", no_argument, NULL, ACCEPT_FLAW },
		HELP_OPTION, { 0 }
	};
	const char *given[OPTIONS] = { 0 };
	const struct lwc_algorithm *algorithm;
	static struct settings s;
	int option;

	while ((option = next_option(argc, argv, options)) != -1)
		given[option] = optarg ?: "";
	if (optind < argc)
		usage_error("crypt takes options alone, and reads standard input");
	if (!given[CIPHER] || !given[KEY])
		usage_error("crypt needs --cipher NAME and --key FILE");
	if (given[ENCRYPT] && given[DECRYPT])
		usage_error("choose one of --encrypt and --decrypt");

	algorithm = algorithm_named(given[CIPHER]);
	if (algorithm->skcipher && algorithm->skcipher->flaw && !given[ACCEPT_FLAW])
		usage_error("%s, or pass --accept-flaw", algorithm->skcipher->flaw);
	if (algorithm->kind == LWC_READINGS)
		usage_error("%s takes readings; use 'lwcrypt sensor'", algorithm->name);
	if (!lwc_has_code(algorithm) && !given[KERNEL])
		usage_error("lwcrypt has no %s of its own; pass --kernel to use the kernel's",
			    algorithm->name);
	s.algorithm = algorithm;
	s.loops = lwc_best_loops(algorithm->impls);
	s.kernel = given[KERNEL];
	s.message.name = algorithm->name;
	s.message.decrypt = given[DECRYPT];
	set_tag_and_aad(&s, given[AAD], given[TAG_SIZE]);
	set_iv(&s, given[IV]);
	s.message.key = read_key_for(algorithm, given[KEY], &s.message.key_len, &s.context);

	if (s.message.tag_len)
		authenticated(&s);
	else
		stream(&s);
	return 0;
}

const struct command crypt_command = {
	"crypt", "run a raw algorithm from standard input to standard output",
	"usage: lwcrypt crypt --cipher NAME --key FILE [--iv HEX] [OPTION...]\n\n"
	"Runs one algorithm from standard input to standard output, with no header and\n"
	"no padding, to check it against other implementations.\n\n"
	"  --cipher NAME  as 'lwcrypt list' names it, such as 'ctr(speck128)'\n"
	"  --key FILE     the key, in hex\n"
	"  --iv HEX       the IV, counter or nonce; for rabbit, 'none' skips IV set-up\n"
	"  --encrypt      the default\n"
	"  --decrypt\n"
	"  --kernel       use the kernel's driver, through AF_ALG\n"
	"  --accept-flaw  allow ctr(mavshield), which repeats half of its keystream\n\n"
	"A cipher with a tag takes at most 65535 bytes, and the tag follows the\n"
	"ciphertext:\n"
	"  --aad HEX      up to 4096 bytes of associated data\n"
	"  --tag-size N   16 unless given; CCM takes even sizes from 4, and GCM 4, 8 and 12 up\n",
	crypt_main
};
