# SPDX-License-Identifier: GPL-2.0-only
"""The tables of a benchmark, from its CSV."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .algorithms import CCM_AES, CCM_HD, CHACHA, GCM_AES
from .rows import Row, pick

SUBJECT = ("algorithm", "origin", "implementation")


class Side(NamedTuple):
    """The best code for an algorithm, ours or anyone else's, under a condition such as offset2."""
    algorithm: str
    ours: bool
    condition: str = ""


# Besides these, each of ours is set against another's code for the same algorithm.
PAIRS = [
    (Side(CCM_HD, True), Side(CCM_AES, False)),
    (Side(CHACHA, True), Side(CCM_AES, False)),
    (Side(CHACHA, False), Side(CCM_AES, False)),
    (Side(GCM_AES, False), Side(CCM_AES, False)),
    (Side(GCM_AES, True), Side(CCM_AES, False)),
    (Side(GCM_AES, True), Side(CCM_HD, True)),
    (Side(CCM_HD, True), Side(CCM_AES, True)),
    (Side("ctr(hd)", True), Side("ctr(aes)", False)),
    (Side("ctr(speck64)", True), Side("ctr(aes)", False)),
    (Side("splitctr(mavshield)", True), Side("ctr(aes)", False)),
    (Side("splitctr(mavshield)", True), Side("ctr(speck64)", True)),
]


def per_byte_rows(counts: Iterable[Row]) -> list[Row]:
    """The benchmark's CSV, version 1."""
    return [pick(row, [*SUBJECT, "bytes"]) | {
        "unit": "instructions", "per_byte": f"{int(row['instructions']) / int(row['bytes']):.3f}"
    } for row in counts]


def side_of(row: Row) -> Side:
    return Side(row["algorithm"], row["origin"] == "lwcrypt",
                row["implementation"].partition("@")[2])


def best_rows(rows: Iterable[Row], cost: str = "per_byte") -> dict[Side, dict[int, Row]]:
    """For each side, its cheapest row at each size."""
    best: dict[Side, dict[int, Row]] = {}
    for row in rows:
        sizes = best.setdefault(side_of(row), {})
        size = int(row["bytes"])
        sizes[size] = min(sizes.get(size, row), row, key=lambda each: float(each[cost]))
    return best


def title_of(sizes: dict[int, Row]) -> str:
    row = next(iter(sizes.values()))
    return f"{row['origin']} {row['algorithm']}"


def sizes_of(rows: Iterable[Row]) -> list[int]:
    return sorted({int(row["bytes"]) for row in rows})


def by_size(rows: Sequence[Row]) -> list[Row]:
    """A line for each implementation, with a column for each size."""
    blank = {f"{size} B": "" for size in sizes_of(rows)}
    lines: dict[tuple[str, ...], Row] = {}
    for row in rows:
        subject = pick(row, SUBJECT)
        line = lines.setdefault(tuple(subject.values()), subject | blank)
        line[f"{row['bytes']} B"] = f"{float(row['per_byte']):.3f}"
    return list(lines.values())


def ratios(rows: Sequence[Row]) -> list[Row]:
    best = best_rows(rows)
    pairs = [(side, side._replace(ours=False)) for side in best if side.ours and not side.condition]
    lines = []
    for condition in dict.fromkeys(side.condition for side in best):
        for pair in PAIRS + pairs:
            top, bottom = (best.get(side._replace(condition=condition)) for side in pair)
            if not top or not bottom:
                continue
            line = {"this": title_of(top), "of this": title_of(bottom), "both at": condition}
            for size in sizes_of(rows):
                line[f"{size} B"] = "" if size not in top or size not in bottom else \
                    f"{float(top[size]['per_byte']) / float(bottom[size]['per_byte']):.3f}"
            lines.append(line)
    return lines
