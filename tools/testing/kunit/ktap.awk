# SPDX-License-Identifier: GPL-2.0-only
# Turn KUnit's results in a kernel log into one line a case.  "expected" is the
# number of cases in the source, so that a suite that never ran is a failure.

{
	sub(/^\[[^]]*\] /, "")
}

/^    # Subtest: / {
	suite = $3
}

/^    (not )?ok / {
	seen++
	verdict = $1 == "ok" ? "ok" : "not ok"
	sub(/^ *(not )?ok [0-9]+ (- )?/, "")
	print verdict, suite, $0
	next
}

# Linux 6.1 does not say which parameters a case skipped, nor why; the suite "host" does.
/^    # [a-z0-9_]+: pass:[1-9].* skip:[1-9]/ {
	print "ok", suite, $2, "some algorithms # SKIP", substr($5, 6), "of", substr($6, 7),
	      "have no vectors, no module loaded, or no such case"
}

/FAILED/, /^ *(not )?ok / {
	print "# " $0
}

END {
	if (seen != expected)
		print "not ok " seen + 0 " of " expected " KUnit cases reported"
}
