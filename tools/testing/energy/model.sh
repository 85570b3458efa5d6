# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Energy modelled from counts.

test_the_model_follows_its_formula_and_says_what_it_is() {
	local run=(lwcrypt energy --counts counts --model model)

	echo algorithm,bytes,instructions,memory_instructions,accesses,warm_misses_8k,cold_misses_8k >counts
	echo x,100,1000,200,300,1,10 >>counts
	cp "$TOP/tools/bench/models/cerfcube" model
	"${run[@]}" --csv >out.csv
	near "$(column joules_per_frame)" '(800 * .178 + 300 * .196 + 30 * .178) * 1.5 / 206e6' 0.01
	near "$(column cold_joules_per_frame)" '(800 * .178 + 300 * .196 + 300 * .178) * 1.5 / 206e6' 0.01
	same "$(column basis)" modelled
	exits 0 MODELLED "${run[@]}"
	printf '%s\n' algorithm,bytes,unit,per_byte x,100,ns,2 >timed
	near "$(lwcrypt energy --csv --model model --counts timed | column joules_per_frame -)" \
		'200e-9 * 1.5 * .178' 0.01
	echo 'volts = 3' >>model
	exits 1 'volts is given twice' "${run[@]}"
	sed -i /^volts/d model
	exits 1 'gives no volts' "${run[@]}"
	echo 'volts = 1,5' >>model
	exits 1 'must be a number' "${run[@]}"
}
