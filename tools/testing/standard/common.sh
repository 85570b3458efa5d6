# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Checks that the cases of the suite "standard" share.

# our_drivers ALGORITHM: "DRIVER KEYS" for each driver of it in lwcrypt_aes.  A driver has one
# reference for being registered, and one for each key.
our_drivers() {
	awk -v "algorithm=$1" '{ entry[$1] = $3 }
		$1 == "refcnt" && entry["name"] == algorithm && entry["module"] == "lwcrypt_aes" {
			print entry["driver"], $3 - 1
		}' /proc/crypto
}

# serves ALGORITHM COUNT: lwcrypt_aes must hold just so many keys of it.
serves() {
	local held

	held=$(our_drivers "$1" | awk '{ keys += $2 } END { print keys + 0 }')
	((held == $2)) || fail "lwcrypt_aes holds $held keys of $1, and not $2"
}

# exchange NODE NODE: packets that end at various places in a block, and TCP both ways.
exchange() {
	local size

	for size in 0 1 15 16 17 143 144 145 1371 4000; do
		pings "$1" "$2" -s $size >/dev/null
	done
	transfer "$1" "$2" 200000
	transfer "$2" "$1" 200000
}
