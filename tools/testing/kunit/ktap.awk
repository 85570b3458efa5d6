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

/^        # Subtest: / {
	name = $3
}

# A case that skips one of its parameters.
/^        ok .*# SKIP/ {
	sub(/^ *ok [0-9]+ (- )?/, "")
	print "ok", suite, name, $0
	next
}

/FAILED/, /^ *(not )?ok / {
	print "# " $0
}

END {
	if (seen != expected)
		print "not ok " seen + 0 " of " expected " KUnit cases reported"
}
