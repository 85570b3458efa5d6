# SPDX-License-Identifier: GPL-2.0-only
"""The tables of "make analysis"."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from .rows import ReportError, Row


def fisher(p_values: Sequence[float]) -> float:
    """One P-value for several, by Fisher's method.  dieharder prints 0 for less than 1e-8."""
    x = -sum(math.log(max(p, 1e-8)) for p in p_values)
    return math.exp(-x) * sum(x ** i / math.factorial(i) for i in range(len(p_values)))


def verdict(p: float) -> str:
    """By dieharder's thresholds."""
    edge = min(p, 1 - p)
    return "FAILED" if edge < 1e-6 else "WEAK" if edge < 0.005 else "PASSED"


def diehard_lines(output: Iterable[str], samples: int) -> list[str]:
    """Joins the runs of one dieharder test.  A run of craps gives two P-values, kept apart."""
    results = [line.split("|") for line in output if "|" in line]
    if not results or len(results) % samples:
        raise ReportError(f"dieharder gave {len(results)} P-values for {samples} samples")
    name = results[0][0].strip().removeprefix("diehard_")
    kinds = len(results) // samples
    joined = (fisher([float(result[1]) for result in results[kind::kinds]])
              for kind in range(kinds))
    return [f"{name},{p:.8f},,{verdict(p)}" for p in joined]


def tally(results: Iterable[Row]) -> list[Row]:
    """A row for each cipher and input."""
    counts: dict[tuple[str, str], Counter[str]] = {}
    for row in results:
        count = counts.setdefault((row["cipher"], row["input"]), Counter())
        count.update([row["suite"], f"{row['suite']} {row['verdict']}"])
    return [{
        "cipher": cipher, "input": source,
        "nist_passed": f"{count['nist PASSED']}/{count['nist']}",
        "diehard_passed": f"{count['diehard PASSED']}/{count['diehard']}",
        "diehard_weak": str(count["diehard WEAK"]), "diehard_failed": str(count["diehard FAILED"]),
    } for (cipher, source), count in counts.items()]


def check_verdicts(results: Sequence[Row], weak: Sequence[str]) -> None:
    """Each suite must fail the weak ciphers on each input, and pass AES and all the others."""
    for cipher in sorted({"aes", *weak, *(row["cipher"] for row in results)}):
        for source, suite in product(("keystream", "pairs"), ("nist", "diehard")):
            verdicts = [row["verdict"] for row in results
                        if (row["cipher"], row["input"], row["suite"]) == (cipher, source, suite)]
            if not verdicts or ("FAILED" in verdicts) != (cipher in weak):
                raise ReportError(f"{cipher} should {'fail' if cipher in weak else 'pass'}"
                                  f" {suite} on {source}, and did not")


def complete_after(diffusion: Iterable[Row]) -> list[Row]:
    """The first round in which every state bit depends on every input bit."""
    first: dict[str, str] = {}
    for row in diffusion:
        if first.setdefault(row["cipher"], "never") == "never" and float(row["dependence"]) == 1:
            first[row["cipher"]] = row["round"]
    return [{"cipher": cipher, "complete_after": rounds} for cipher, rounds in first.items()]
