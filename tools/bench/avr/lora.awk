# SPDX-License-Identifier: GPL-2.0-only
# Print each scheme's payload for one 4-byte reading, and its time on air.

# Semtech's formula (SX1276 data sheet, "Time on air"), for SF7, 125 kHz, coding rate 4/5,
# a preamble of 8 symbols, an explicit header and a CRC.
function milliseconds(bytes,    sf, groups) {
	sf = 7
	groups = int((8 * bytes - 4 * sf + 28 + 16 + 4 * sf - 1) / (4 * sf))
	return (8 + 4.25 + 8 + 5 * groups) * 2 ^ sf / 125
}

function scheme(name, nonce, body, tag,    all) {
	all = nonce + body + tag
	printf "%s,%d,%d,%d,%d,%.1f,%.1f,%.1f,%.1f\n", name, nonce, body, tag, all, milliseconds(all),
		milliseconds(2 * all), milliseconds(body), milliseconds(16 + body + 16)
}

BEGIN {
	print "algorithm,nonce,body,tag,payload,ms,ms_as_hex,ms_body_alone,ms_with_nonce_and_tag"
	scheme("ecb(hight)", 0, 8, 0)
	scheme("ecb(modified-hight)", 0, 8, 0)
	scheme("ecb(speck64)", 0, 8, 0)
	scheme("ecb(mavshield)", 0, 16, 0)
	scheme("ctr(hd)", 16, 4, 0)
	scheme("chaosfortress-reconstruction", 0, 4, 0)
	scheme("ascon-aead128", 16, 4, 16)
	scheme("acorn128", 16, 4, 16)
}
