// SPDX-License-Identifier: GPL-2.0-only
/*
 * calls ALGORITHM: encrypt standard input from C++, through lwcrypt.h.  The key and the IV
 * are the bytes 0, 1, 2 and so on.
 */

#include <iostream>
#include <iterator>
#include <numeric>
#include <string>
#include <vector>

#include <lwcrypt/lwcrypt.h>

using bytes = std::vector<uint8_t>;

static uint8_t secret[32], iv[16];

/* Seals, and fails unless that opens again and a changed copy does not. */
template <typename Seal, typename Open> static bool authenticated(bytes &text, Seal seal, Open open)
{
	bytes sealed(text.size() + 16), opened(text.size());

	seal(sealed.data(), text.data());
	bool ok = !open(opened.data(), sealed.data()) && opened == text;

	text = sealed;
	sealed.back() ^= 1;
	return ok && open(opened.data(), sealed.data()) == LWC_BAD_MESSAGE;
}

static bool run(const std::string &name, bytes &text)
{
	const size_t len = text.size();
	const lwc_ccm_params params = { iv, 13, 0, len, 16 };
	uint8_t *data = text.data();
	lwc_speck_key speck;
	lwc_hight_key hight;
	lwc_aes_key aes;
	lwc_hd_key hd;

	lwc_hd_setkey(&hd, secret, 16);
	lwc_aes_setkey(&aes, secret, 16);
	if (name == "ascon-aead128")
		return authenticated(text,
			[&](auto to, auto from) { lwc_ascon_seal(secret, iv, NULL, 0, to, from, len); },
			[&](auto to, auto from) { return lwc_ascon_open(secret, iv, NULL, 0, to, from, len); });
	if (name == "ccm(hd)")
		return authenticated(text,
			[&](auto to, auto from) { lwc_hd_seal(&hd, &params, NULL, to, from); },
			[&](auto to, auto from) { return lwc_hd_open(&hd, &params, NULL, to, from); });
	if (name == "ccm(aes)")
		return authenticated(text,
			[&](auto to, auto from) { lwc_aes_seal(&aes, &params, NULL, to, from); },
			[&](auto to, auto from) { return lwc_aes_open(&aes, &params, NULL, to, from); });

	/* In two calls, split after whole blocks of every cipher, so that the IV must carry on. */
	for (size_t piece : { (size_t)144, len - 144 }) {
		if (name == "ctr(hd)") {
			lwc_hd_stream(&hd, iv, data, data, piece);
		} else if (name == "ctr(hight)") {
			lwc_hight_setkey(&hight, secret, 16);
			lwc_hight_stream(&hight, iv, data, data, piece);
		} else if (name == "splitctr(mavshield)") {
			lwc_mavshield_setkey(&speck, secret, 24);
			lwc_mavshield_stream(&speck, iv, data, data, piece);
		} else if (lwc_speck_setkey(&speck, name == "ctr(speck64)" ? 8 : 16, secret, 16) ||
			   lwc_speck_stream(&speck, iv, data, data, piece)) {
			return false;
		}
		data += piece;
	}
	return true;
}

int main(int argc, char **argv)
{
	bytes text(std::istreambuf_iterator<char>(std::cin), {});

	std::iota(std::begin(secret), std::end(secret), 0);
	std::iota(std::begin(iv), std::end(iv), 0);
	if (argc != 2 || !run(argv[1], text))
		return 1;
	std::cout.write((const char *)text.data(), text.size());
}
