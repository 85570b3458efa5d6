// SPDX-License-Identifier: GPL-2.0-only

#include <cryptopp/hight.h>
#include <cryptopp/modes.h>
#include <cryptopp/rabbit.h>
#include <cryptopp/speck.h>
#include <string>

extern "C" {
#include "cryptopp.h"
}

using namespace CryptoPP;

template <class Block>
static SymmetricCipher *mode(const std::string &name, const std::string &block, bool decrypt)
{
	if (name == "ctr(" + block + ")")
		return new typename CTR_Mode<Block>::Encryption;
	if (name != "ecb(" + block + ")")
		return nullptr;
	if (decrypt)
		return new typename ECB_Mode<Block>::Decryption;
	return new typename ECB_Mode<Block>::Encryption;
}

void *cryptopp_new(const char *name, int decrypt)
{
	if (name == std::string("rabbit"))
		return static_cast<SymmetricCipher *>(new RabbitWithIV::Encryption);
	return mode<SPECK64>(name, "speck64", decrypt) ?:
	       mode<SPECK128>(name, "speck128", decrypt) ?: mode<HIGHT>(name, "hight", decrypt);
}

void cryptopp_free(void *cipher)
{
	delete static_cast<SymmetricCipher *>(cipher);
}

void cryptopp_setkey(void *cipher, const uint8_t *key, size_t len)
{
	static const uint8_t iv[16] = {};
	auto *c = static_cast<SymmetricCipher *>(cipher);

	if (c->IsResynchronizable())
		c->SetKeyWithIV(key, len, iv);
	else
		c->SetKey(key, len);
}

void cryptopp_crypt(void *cipher, const uint8_t *iv, uint8_t *dst, const uint8_t *src, size_t len)
{
	auto *c = static_cast<SymmetricCipher *>(cipher);

	if (c->IsResynchronizable())
		c->Resynchronize(iv);
	c->ProcessData(dst, src, len);
}
