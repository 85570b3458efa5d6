# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Reading the CSV of "lwcrypt energy", on the host and in a guest.

# column NAME [FILE]: its values, one a row.
column() {
	awk -F, -v "name=$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) n = i; next }
		{ print $n }' "${2:-out.csv}"
}

# first NAME [FILE]: its value in the first row.
first() {
	column "$@" | sed -n 1p
}

# near HAVE WANT PERCENT
near() {
	awk "BEGIN { exit !(($1) >= ($2) * (1 - $3 / 100) && ($1) <= ($2) * (1 + $3 / 100)) }" ||
		fail "got '$1', expected $2 within $3%"
}
