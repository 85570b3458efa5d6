# SPDX-License-Identifier: GPL-2.0-only
"""What a guest logged and the QEMU plugin counted, as rows."""

import bisect
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from .algorithms import Job, Suite
from .rows import ReportError, Row

# In the plugin's order.
COUNTS = ("instructions", "accesses", "misses_8k", "misses_32k", "memory_instructions")
COUNTED = re.compile(r"lwcrypt_bench: counted (\S+) (\S+) (\S+) (\d+) (\d+) \d+ \d (\d+)")


@dataclass
class Lap:
    counts: dict[str, int]
    times_at: dict[int, int]


@dataclass
class Case:
    """One key set-up, with a size of 0, or one message."""
    job: Job
    subject: Row
    context_bytes: int
    size: int
    cold: Lap
    warm: Lap


def read_laps(path: str) -> Iterator[Lap]:
    for line in Path(path).read_text().splitlines():
        words = line.split()
        sites = (word.split(":") for word in words[len(COUNTS):])
        times_at: Counter[int] = Counter()
        for address, times in sites:
            times_at[int(address, 16)] += int(times)
        yield Lap(dict(zip(COUNTS, map(int, words[:len(COUNTS)]))), times_at)


def take(laps: Iterator[Lap], count: int) -> list[Lap]:
    taken = list(islice(laps, count))
    if len(taken) < count:
        raise ReportError("the plugin gave fewer counts than the guest asked for")
    return taken


def require_end(laps: Iterator[Lap]) -> None:
    if next(laps, None):
        raise ReportError("the plugin gave more counts than the guest asked for")


def least(laps: Sequence[Lap]) -> Lap:
    """The lap that no interrupt fell into."""
    return min(laps, key=lambda lap: lap.counts["instructions"])


def read_cases(log: str, counts: str, jobs: Sequence[Job], sizes: Sequence[int]) -> list[Case]:
    """Follows count_job() of crypto/bench.c.  A driver that came twice is given once."""
    laps = read_laps(counts)
    lines = COUNTED.findall(Path(log).read_text(errors="replace"))
    if len(lines) != len(jobs):
        raise ReportError(f"the guest counted {len(lines)} jobs of {len(jobs)}; see {log}")
    cases: dict[tuple[str, str, int], Case] = {}
    for job, (algorithm, driver, module, *numbers) in zip(jobs, lines):
        context, block, turns = map(int, numbers)
        origin = "lwcrypt" if module == job.algorithm.module else "kernel"
        code = driver.replace(",", ";") + job.conditions()
        subject = {"algorithm": algorithm, "origin": origin, "implementation": code}
        for size in [0, *(size for size in sizes if size % block == 0)]:
            taken = take(laps, 2 * turns)
            case = Case(job, subject, context, size, least(taken[::2]), least(taken[1::2]))
            cases.setdefault((origin, code, size), case)
    require_end(laps)
    return list(cases.values())


def memory_rows(cases: Sequence[Case]) -> list[Row]:
    rows = []
    for case in cases:
        cold, warm = case.cold.counts, case.warm.counts
        figures = {
            "bytes": case.size, "instructions": warm["instructions"], "accesses": warm["accesses"],
            "cold_misses_8k": cold["misses_8k"], "cold_misses_32k": cold["misses_32k"],
            "warm_misses_8k": warm["misses_8k"], "warm_misses_32k": warm["misses_32k"],
            "memory_instructions": warm["memory_instructions"],
        }
        if case.size:
            rows.append(case.subject | {name: str(value) for name, value in figures.items()})
    return rows


def suite_rows(cases: Sequence[Case], suites: Sequence[Suite]) -> list[Row]:
    """The counts of each Wi-Fi suite: those of its algorithm with its size of key."""
    return [{"suite": suite.name} | row for suite in suites for row in memory_rows([
        case for case in cases
        if (case.job.algorithm.name, case.job.key_size) == (suite.algorithm, suite.key_size)])]


def setup_rows(cases: Sequence[Case]) -> list[Row]:
    rows = []
    for case in cases:
        # A template reports no context, and that of a SIMD wrapper only points to the real one.
        known = case.context_bytes >= 32
        if not (case.size or case.job.offset or case.job.softirq):
            rows.append(case.subject | {
                "unit": "instructions", "key_setup": str(case.warm.counts["instructions"]),
                "context_bytes": str(case.context_bytes) if known else "",
            })
    return rows


def read_symbols(path: str) -> list[tuple[int, str]]:
    """The functions in a copy of /proc/kallsyms.  Names with a $ only mark ARM's code."""
    lines = (line.split() for line in Path(path).read_text().splitlines())
    return sorted((int(address, 16), name) for address, kind, name, *_ in lines
                  if kind in "tTwW" and not name.startswith(("$", ".L")))


def profile_rows(lap: Lap, symbols: Sequence[tuple[int, str]]) -> list[Row]:
    functions: Counter[str] = Counter()
    # QEMU extends the sign of a 32-bit address on some CPUs.
    mask = 2 ** symbols[-1][0].bit_length() - 1
    for address, times in lap.times_at.items():
        at = bisect.bisect(symbols, address & mask, key=lambda symbol: symbol[0])
        functions[symbols[at - 1][1] if at else "unknown"] += times
    return [{"instructions": str(times), "share": f"{times / functions.total():.1%}",
             "function": name} for name, times in functions.most_common()]


def link_rows(floods: Sequence[Row], counts: str) -> list[Row]:
    """Each row had a short flood and then a long one, and their difference is frames alone."""
    laps = read_laps(counts)
    rows = []
    for flood in floods:
        short, long = (lap.counts for lap in take(laps, 2))
        row = dict(flood)
        frames = int(row.pop("frames"))
        rows.append(row | {name: f"{(long[name] - short[name]) / frames:.0f}" for name in COUNTS})
    require_end(laps)
    return rows
