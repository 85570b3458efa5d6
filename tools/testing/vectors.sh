# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Test vectors, for cases in shell.

VECTORS=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../kunit/vectors" && pwd)

unhex() {
	basenc --base16 -d <<<"${1^^}"
}

hex() {
	od -An -v -tx1 | tr -d ' \n'
}

# vectors: a line "ALGORITHM|KEY|IV|AAD|PT|CT" for each vector.  Its title starts with
# the algorithm.
vectors() {
	awk -v RS= -F '\n' '/^# / && /\nCT = / {
		split("", field)
		for (i = 2; i <= NF; i++) {
			split($i, word, " ")
			field[word[1]] = word[3]
		}
		sub(/^# /, "", $1)
		sub(/[:,] .*/, "", $1)
		print $1 "|" field["Key"] "|" field["IV"] field["Nonce"] "|" field["AAD"] "|" \
			field["PT"] "|" field["CT"]
	}' "$VECTORS"/*.txt
}

# algorithms: a line "NAME|KIND|IV-SIZE|TAG-SIZE|MODULE|LOADS|CODE" for each row of the table.
algorithms() {
	lwcrypt list --csv | awk -F '"' -v OFS='|' 'NR > 1 {
		split($1, field, ",")
		print $2, field[1], field[3], field[4], field[5], field[6], field[7]
	}'
}

# check_vectors [--kernel LOADS]: those of every algorithm that the tool has, or that a module
# has which loads in that way, both ways through lwcrypt crypt.
check_vectors() {
	local name tag_size loads code key iv aad plain cipher crypt count=0

	while IFS='|' read -r name _ _ tag_size _ loads code; do
		[[ $loads == "${2:-}" && $# != 0 || $code == yes && $# == 0 ]] || continue
		while IFS='|' read -r _ key iv aad plain cipher; do
			echo "$key" >key
			crypt=(lwcrypt crypt --cipher "$name" --key key --accept-flaw ${iv:+--iv "$iv"} "${@:1:1}")
			((!tag_size)) || crypt+=(--aad "$aad" --tag-size $(((${#cipher} - ${#plain}) / 2)))
			unhex "$plain" | "${crypt[@]}" >sealed
			same "$name $(hex <sealed)" "$name $cipher"
			"${crypt[@]}" --decrypt <sealed >opened
			same "$name $(hex <opened)" "$name $plain"
			((++count))
		done < <(vectors | awk -F '|' -v "name=$name" '$1 == name')
	done < <(algorithms)
	((count >= 28)) || fail "only $count vectors were found"
}
