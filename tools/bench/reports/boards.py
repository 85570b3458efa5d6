# SPDX-License-Identifier: GPL-2.0-only
"""The counts that ship with "lwcrypt energy", which interpolates between their rows."""

from collections.abc import Sequence
from itertools import groupby

from .rows import ReportError, Row, pick

COLUMNS = ("algorithm", "origin", "bytes", "instructions", "memory_instructions", "accesses",
           "warm_misses_8k", "warm_misses_32k")
# A row goes if the rows that stay give it to within this share.
THINNING = 0.01
# What the manual promises of a length that was not counted.
PROMISE = 0.03


def lengths() -> list[int]:
    """Cost rises in steps, so count both sides of each: the blocks of AES, HD and ChaCha."""
    steps = {*range(16, 769, 16), *range(36, 769, 36), *range(64, 2305, 64)}
    return sorted({*range(1, 129), *steps, *(step + 1 for step in steps), 1500, 4000})


def lies_on_a_line(rows: Sequence[Row]) -> bool:
    points = [(int(row["bytes"]), int(row["instructions"])) for row in rows]
    (x0, y0), (x1, y1) = points[0], points[-1]
    return all(abs(y0 + (y1 - y0) * (x - x0) / (x1 - x0) - y) <= THINNING * y for x, y in points)


def thin(rows: Sequence[Row]) -> list[Row]:
    kept = []
    for _, group in groupby(rows, lambda row: (row["algorithm"], row["origin"])):
        counts, at = list(group), 0
        kept.append(counts[0])
        while at < len(counts) - 1:
            at = max(end for end in range(at + 1, len(counts))
                     if lies_on_a_line(counts[at:end + 1]))
            kept.append(counts[at])
    return [pick(row, COLUMNS) for row in kept]


def worst_miss(counts: Sequence[Row], estimates: Sequence[Row]) -> str:
    """Sets fresh counts against the tool's estimates, and fails if it breaks the promise."""
    estimated = {(row["algorithm"], row["code"], row["bytes"]): float(row["instructions_per_frame"])
                 for row in estimates}
    misses = []
    for row in counts:
        case = row["algorithm"], row["origin"], row["bytes"]
        if case not in estimated:
            raise ReportError(f"the tool has no counts for {case[1]} {case[0]}; run 'make bench'")
        misses.append((abs(estimated[case] / int(row["instructions"]) - 1), case))
    miss, (algorithm, origin, size) = max(misses)
    text = f"the worst of {len(misses)} estimates is {miss:.1%} off: {origin} {algorithm}, {size} B"
    if miss > PROMISE:
        raise ReportError(f"{text}; run 'make bench' for this target, and commit its counts")
    return text
