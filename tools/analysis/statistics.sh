# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Diehard and SP 800-22 on every cipher.

# dieharder's numbers for the fourteen tests of the MAVShield paper's Table III.
DIEHARD=(0 1 2 3 4 5 6 7 8 9 10 12 13 16)
SAMPLES=4

# stream CIPHER INPUT: it ends when its reader does.
stream() {
	"$ANALYSIS" stream "$@" || (($? == 128 + 13))
}

# samples TEST: P-values from successive parts of standard input.  dieharder's own way to
# join so few leans towards 1, and fails sound ciphers.
samples() {
	local sample

	for ((sample = 0; sample < SAMPLES; sample++)); do
		dieharder -g 200 -d "$1" -p 1 -D test_name -D pvalues
	done
}

# battery CIPHER INPUT: rows of statistics.csv.
battery() {
	local test

	stream "$@" | "$ANALYSIS" nist | sed "s/^/$1,$2,nist,/"
	for test in "${DIEHARD[@]}"; do
		stream "$@" | samples "$test" | "$REPORT" fisher $SAMPLES | sed "s/^/$1,$2,diehard,/"
	done
}

# batteries CIPHER...: write statistics.csv, with as many at once as there are CPUs.
batteries() {
	local cipher input files=()

	need dieharder
	for cipher; do
		for input in keystream pairs; do
			files+=("$OUT/${#files[@]}.part")
			while (($(jobs -rp | wc -l) >= JOBS)); do
				wait -n || true
			done
			say "testing $cipher on $input"
			(battery "$cipher" $input >"${files[-1]}.new"; mv "${files[-1]}"{.new,}) &
		done
	done
	wait
	cat <(echo cipher,input,suite,test,p,sequences,verdict) "${files[@]}" >"$OUT/statistics.csv" ||
		die "a statistical test gave no result"
	rm "${files[@]}"
}
