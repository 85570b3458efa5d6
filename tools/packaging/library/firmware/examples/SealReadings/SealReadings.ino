// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Sends a sealed reading every second at 9600 baud, as a line that "lwcrypt sensor open" opens.
 * It is for the Uno, and other boards whose EEPROM is written at once.
 *
 * On its first start it asks for a key, which "lwcrypt keygen --cipher ascon-aead128" makes.  The
 * nonce is the count of resets and then the count of readings, and a new key starts both at zero.
 * So never give one key twice, to this board or to another.  To change it, clear the EEPROM.
 */

#include <EEPROM.h>
#include <lwcrypt.h>

const int KEY_ADDRESS = 0;
const int RESETS_ADDRESS = 16, RESETS_SIZE = 4;
/* The mark tells a key from whatever another sketch left in the EEPROM. */
const int MARK_ADDRESS = 20;
const uint8_t MARK[] = { 'l', 'w', 'c', '1' };
const int READING_SIZE = 4;

uint8_t key[LWC_AEAD_SIZE], nonce[LWC_AEAD_SIZE];

/* Put your sensor here.  A reading is a count of hundredths. */
int32_t readSensor()
{
	return 2150;
}

void load(int address, uint8_t *data, int len)
{
	for (int i = 0; i < len; i++)
		data[i] = EEPROM.read(address + i);
}

void stopWornOut()
{
	Serial.println(F("the EEPROM is worn out; use another board, with a new key"));
	for (;;)
		;
}

/* First byte first, so that losing power halfway can only raise a count. */
void store(int address, const uint8_t *data, int len)
{
	for (int i = 0; i < len; i++) {
		EEPROM.update(address + i, data[i]);
		if (EEPROM.read(address + i) != data[i])
			stopWornOut();
	}
}

/* Reads a line that is not blank, and returns whether it is a key in hex. */
bool readKey()
{
	size_t digits = 0;
	bool sound = true;

	for (;;) {
		int c = Serial.read();

		if (c == '\r' || c == '\n') {
			if (digits || !sound)
				return sound && digits == 2 * sizeof(key);
		} else if (isxdigit(c) && digits < 2 * sizeof(key)) {
			uint8_t value = isdigit(c) ? c - '0' : tolower(c) - 'a' + 10;

			key[digits / 2] = key[digits / 2] << 4 | value;
			digits++;
		} else if (c >= 0 && !isspace(c)) {
			sound = false;
		}
	}
}

void askForKey()
{
	const uint8_t zero[RESETS_SIZE] = { 0 };

	do
		Serial.println(F("# send a new key: 32 hex digits and a line end"));
	while (!readKey());
	store(KEY_ADDRESS, key, sizeof(key));
	store(RESETS_ADDRESS, zero, sizeof(zero));
	store(MARK_ADDRESS, MARK, sizeof(MARK));
}

void setup()
{
	uint8_t mark[sizeof(MARK)];

	Serial.begin(9600);
	load(MARK_ADDRESS, mark, sizeof(mark));
	if (memcmp(mark, MARK, sizeof(mark)))
		askForKey();
	load(KEY_ADDRESS, key, sizeof(key));

	/* The new count is stored before it is used. */
	load(RESETS_ADDRESS, nonce, RESETS_SIZE);
	if (nonce[0] == 0xff)
		stopWornOut();
	lwc_counter_add(nonce, RESETS_SIZE, 1);
	store(RESETS_ADDRESS, nonce, RESETS_SIZE);
}

void sendHex(const uint8_t *data, int len)
{
	for (int i = 0; i < len; i++) {
		Serial.print(data[i] >> 4, HEX);
		Serial.print(data[i] & 15, HEX);
	}
}

void loop()
{
	uint8_t sealed[READING_SIZE + LWC_AEAD_SIZE];

	lwc_counter_add(nonce + RESETS_SIZE, sizeof(nonce) - RESETS_SIZE, 1);
	lwc_put_le32(sealed, readSensor());
	lwc_ascon_seal(key, nonce, NULL, 0, sealed, sealed, READING_SIZE);
	sendHex(nonce, sizeof(nonce));
	sendHex(sealed, sizeof(sealed));
	Serial.println();
	delay(1000);
}
