# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034 # The tables are for the callers.
# The Wi-Fi suites that guests run: ours, and as the control of each, the stock suite that
# it is inside mac80211.  The tables are keyed by a suite's name.

declare -A SELECTOR CONTROL ALGORITHM KEY_BYTES MIC_BYTES
SUITES=() OUR_SUITES=()

# suite NAME SELECTOR ALGORITHM KEY-BYTES MIC-BYTES [CONTROL]
suite() {
	SUITES+=("$1")
	SELECTOR[$1]=$2 ALGORITHM[$1]=$3 KEY_BYTES[$1]=$4 MIC_BYTES[$1]=$5
	(($# < 6)) || CONTROL[$1]=$6 OUR_SUITES+=("$1")
}

suite CCMP 00-0f-ac-4 'ccm(aes)' 16 8
suite HD-CCMP 02-48-44-1 'ccm(hd)' 16 8 CCMP
suite GCMP-256 00-0f-ac-9 'gcm(aes)' 32 16
suite CHACHA20-POLY1305 02-48-44-32 'rfc7539(chacha20,poly1305)' 32 16 GCMP-256
