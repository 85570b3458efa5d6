# SPDX-License-Identifier: GPL-2.0-only
"""The coefficients that ship with "lwcrypt energy": fitting them to counts, and checking them."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, sqrt
from operator import mul

from .rows import ReportError, Row

# Instructions rise with each block that a frame begins.  These are the blocks' sizes, and the
# bytes that go before the frame in them; tools/lwcrypt/energy/traffic/costs.c has the same list.
BLOCKS = {"per_byte": (1, 0), "per_16": (16, 0), "per_36": (36, 16), "per_64": (64, 0),
          "per_144": (144, 16)}
# The other counts weigh far less in the model, and get a straight line each.
LINES = {"memory_instructions": "memory_instructions", "accesses": "accesses",
         "misses_8k": "warm_misses_8k", "misses_32k": "warm_misses_32k"}

# What the manual promises of instructions, and of the joules that the model makes of all counts.
INSTRUCTIONS_ERROR, JOULES_ERROR = 0.04, 0.15
# On top of that, the kernel's code may move by this many instructions between boots.
BOOT_SHIFT = 1000


def lengths() -> list[int]:
    """Both sides of the blocks' ends, and every length at which one block is much of the cost."""
    ends = {end - lead for size, lead in BLOCKS.values() if size > 1
            for end in range(size, min(20 * size, 2305), size)}
    return sorted({*range(1, 129), *ends, *(end + 1 for end in ends), 1500, 4000})


def solve(equations: list[list[float]]) -> list[float]:
    """Gauss-Jordan elimination.  Normal equations are positive definite, and need no pivoting."""
    for i in range(len(equations)):
        pivot = [value / equations[i][i] for value in equations[i]]
        equations = [[a - row[i] * b for a, b in zip(row, pivot)] for row in equations]
        equations[i] = pivot
    return [row[-1] for row in equations]


def least_squares(terms: Sequence[Sequence[int]], counts: Sequence[int],
                  scales: Sequence[float]) -> list[float]:
    """The coefficients of the terms that best give the counts, each error over its scale."""
    rows = [[value / scale for value in (*row, count)]
            for row, count, scale in zip(terms, counts, scales)]
    columns = list(zip(*rows))
    return solve([[sum(map(mul, a, b)) for b in columns] for a in columns[:-1]])


def least_worst(terms: Sequence[Sequence[int]],
                counts: Sequence[int]) -> tuple[list[float], list[float]]:
    """The coefficients whose worst relative error is least, and each count's error.

    This is Lawson's method: each turn of least squares weighs the counts by their last errors.
    """
    scales = list(map(float, counts))
    for _ in range(20):
        coefficients = least_squares(terms, counts, scales)
        errors = [abs(sum(map(mul, coefficients, row)) / count - 1)
                  for row, count in zip(terms, counts)]
        scales = [scale / sqrt(error + 1e-4) for scale, error in zip(scales, errors)]
    return coefficients, errors


def fit_curve(rows: Sequence[Row]) -> Row:
    def column(name: str) -> list[int]:
        return [int(row[name]) for row in rows]

    sizes, instructions = column("bytes"), column("instructions")
    terms = [[1, *(ceil((size + lead) / block) for block, lead in BLOCKS.values())]
             for size in sizes]
    steps, errors = least_worst(terms, instructions)
    error, size = max(zip(errors, sizes))
    suite, code = rows[0]["suite"], rows[0]["origin"]
    if error > INSTRUCTIONS_ERROR:
        raise ReportError(f"the fit of {code} {suite} is {error:.1%} off at {size} B; if its "
                          "cost rises in blocks of a new size, add that to BLOCKS and to costs.c")
    fit = dict(zip(["per_frame", *BLOCKS], steps))
    for name, counted in LINES.items():
        line = least_squares([[1, size] for size in sizes], column(counted), instructions)
        fit |= zip([name, f"{name}_per_byte"], line)
    figures = {name: f"{round(value, 4) + 0:.5g}" for name, value in fit.items()}
    return {"suite": suite, "code": code} | figures | {"worst_error": f"{error:.3f}"}


def fit(counts: Sequence[Row]) -> list[Row]:
    """A row of coefficients for each suite and code, whose counts lie together."""
    return [fit_curve(list(rows))
            for _, rows in groupby(counts, lambda row: (row["suite"], row["origin"]))]


def worst_misses(counts: Sequence[Row], modelled: Sequence[Row],
                 estimates: Sequence[Row]) -> list[str]:
    """Sets fresh counts, and the model's row for each, against the tool's estimates.

    The estimates are for one frame a second.  It fails if they break the manual's promise.
    """
    estimated = {(row["suite"], row["code"], row["bytes"]): row for row in estimates}
    misses: dict[tuple[str, str], list[tuple[float, str]]] = {}
    for row, model in zip(counts, modelled, strict=True):
        suite, code, size = row["suite"], row["origin"], row["bytes"]
        if not (estimate := estimated.get((suite, code, size))):
            raise ReportError(f"the tool has no coefficients for {code} {suite}; run 'make boards'")
        instructions = int(row["instructions"])
        shift = BOOT_SHIFT / instructions if code == "kernel" else 0
        for what, ratio, promise in (
            ("instructions", float(estimate["instructions_per_frame"]) / instructions,
             INSTRUCTIONS_ERROR),
            ("joules", float(estimate["watts"]) / float(model["joules_per_frame"]), JOULES_ERROR),
        ):
            text = f"{what} are {abs(ratio - 1):.1%} off for {code} {suite}, {size} B"
            if abs(ratio - 1) > promise + shift:
                raise ReportError(f"{text}; run 'make boards' for this target, and commit it")
            misses.setdefault((what, code), []).append((abs(ratio - 1), text))
    return [f"at worst, {max(each)[1]}" for each in misses.values()]
