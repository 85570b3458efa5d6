#!/usr/bin/python3 -B
# SPDX-License-Identifier: GPL-2.0-only
"""Turns what the benchmarks and the analysis measure into CSV, tables and plots.

usage: report.py COMMAND [ARG...]

The scripts beside it are its callers.  A FILE of "-" is standard input, and OUT is a path
without its ending, such as build/bench/pxa255.  The commands:
"""

import inspect
import subprocess
import sys
from collections.abc import Callable

from reports import algorithms, analysis, avr, boards, counts, energy, mavlink, plots, speed
from reports.rows import ReportError, read, save, show, write

COMMANDS: dict[str, Callable[..., None]] = {}
# The length at which one figure stands for a cipher: that of a full IP packet.
FRAME = 1500


def command(function: Callable[..., None]) -> Callable[..., None]:
    COMMANDS[function.__name__.replace("_", "-")] = function
    return function


def lengths(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if not 0 < len(words) <= 512 or not all(w.isdecimal() and 0 < int(w) <= 4000 for w in words):
        raise ReportError(f"give 1 to 512 sizes of 1 to 4000 bytes, not '{text}'")
    return [int(word) for word in words]


@command
def columns(file: str) -> None:
    """Print a CSV in columns."""
    show(read(file))


def suites_of(out: str) -> list[algorithms.Suite]:
    return algorithms.suites_from_table(read(f"{out}.suites"))


def algorithms_of(out: str) -> list[algorithms.Algorithm]:
    return algorithms.from_table(read(f"{out}.algorithms"))


def jobs_of(out: str, choices: str) -> list[algorithms.Job]:
    return algorithms.jobs(algorithms_of(out), suites_of(out), choices)


def cases_of(out: str, choices: str, sizes: str) -> list[counts.Case]:
    return counts.read_cases(f"{out}.log", f"{out}.counts", jobs_of(out, choices), lengths(sizes))


@command
def guest_commands(out: str, choices: str, sizes: str) -> None:
    """Print the commands that count CHOICES, by the tables OUT.algorithms and OUT.suites."""
    print(*algorithms.commands(jobs_of(out, choices), lengths(sizes)), sep="\n")


@command
def guest_counts(out: str, choices: str, sizes: str) -> None:
    """Print the counts in OUT.log and OUT.counts, and write OUT-setup.csv."""
    cases = cases_of(out, choices, sizes)
    if not (messages := counts.memory_rows(cases)):
        raise ReportError("none of the sizes is whole blocks of these ciphers")
    write(sys.stdout, messages)
    if setups := counts.setup_rows(cases):
        save(f"{out}-setup.csv", setups)


@command
def suite_counts(out: str, choices: str, sizes: str) -> None:
    """Print the same counts by Wi-Fi suite."""
    write(sys.stdout, counts.suite_rows(cases_of(out, choices, sizes), suites_of(out)))


@command
def profile(out: str, choices: str, sizes: str) -> None:
    """Print the functions in which each message spent its instructions, by OUT.symbols."""
    symbols = counts.read_symbols(f"{out}.symbols")
    for case in cases_of(out, choices, sizes):
        if case.size:
            show(counts.profile_rows(case.warm, symbols), f"{' '.join(case.subject.values())}, "
                 f"{case.size} B: {case.warm.counts['instructions']} instructions")


@command
def per_byte(file: str) -> None:
    """Print the benchmark's CSV for a guest's counts."""
    write(sys.stdout, speed.per_byte_rows(read(file)))


@command
def modules(table: str) -> None:
    """Print the names of our cipher modules."""
    print(*dict.fromkeys(row["module"] for row in read(table) if row["module"]), sep="\n")


@command
def summary(out: str, title: str, table: str, code_sizes: str) -> None:
    """Print and plot OUT.csv.  Add CODE_SIZES, a CSV of modules, to OUT-setup.csv and print it."""
    rows = read(f"{out}.csv")
    show(speed.by_size(rows), f"{title}: {rows[0]['unit']} a byte")
    show(speed.ratios(rows), "Ratios, between the best code of each side")
    plots.against_length(f"{out}.svg", title, rows, "per_byte", rows[0]["unit"])

    of_module = {row["module"]: row["bytes"] for row in read(code_sizes)}
    size = {(row["algorithm"], "lwcrypt"): of_module.get(row["module"], "") for row in read(table)}
    setups = [row | {"code_bytes": size.get((row["algorithm"], row["origin"]), "")}
              for row in read(f"{out}-setup.csv")]
    save(f"{out}-setup.csv", setups)
    show(setups, "Key set-up and sizes; the code is that of the whole module, with all its modes")


@command
def memory(file: str) -> None:
    """Print a guest's counts for one full frame."""
    show([row for row in read(file) if int(row["bytes"]) == FRAME],
         f"For one message of {FRAME} B; the cache misses are modelled")


@command
def link_choices(out: str) -> None:
    """Print the suites and modules to count over the link, by OUT.algorithms and OUT.suites."""
    print(*algorithms.link_choices(algorithms_of(out), suites_of(out)))


@command
def link(out: str, floods: str) -> None:
    """Write and print OUT.csv, from OUT.counts and the guest's list of floods."""
    rows = counts.link_rows(read(floods), f"{out}.counts")
    save(f"{out}.csv", rows)
    show(rows, "For one frame over the link, sent and received; the cache misses are modelled")


@command
def board_lengths() -> None:
    """Print the lengths to count for "lwcrypt energy"."""
    print(*boards.lengths())


@command
def board(file: str) -> None:
    """Print the coefficients for "lwcrypt energy" that fit the suites' counts."""
    write(sys.stdout, boards.fit(read(file)))


@command
def drift(file: str, modelled: str, estimates: str) -> None:
    """Fail unless the ESTIMATES of "lwcrypt energy" are close to counts and their MODELLED cost."""
    print(*boards.worst_misses(read(file), read(modelled), read(estimates)), sep="\n")


@command
def choice(svg: str, *titles_and_files: str) -> None:
    """Plot what each choice of suite costs, from a title and the counts of each board."""
    pairs = zip(titles_and_files[::2], titles_and_files[1::2], strict=True)
    plots.choice(svg, {title: read(file) for title, file in pairs}, FRAME)


@command
def modelled_energy(out: str, title: str) -> None:
    """Print what HD saves by the model's OUT.csv, and plot it."""
    rows = read(f"{out}.csv")
    show(energy.savings(rows),
         "MODELLED saving of HD over the kernel's AES; the HD paper measured 40% for keystream")
    rows = [row | {"per_byte": str(1e6 * float(row["joules_per_byte"]))} for row in rows]
    plots.against_length(f"{out}.svg", title, rows, "per_byte", "modelled microjoules")


@command
def avr_per_byte(file: str) -> None:
    """Print the benchmark's CSV for the AVR's steps."""
    write(sys.stdout, avr.per_byte_rows(read(file)))


@command
def lora() -> None:
    """Print each scheme's payload for one reading, and its time on air."""
    write(sys.stdout, avr.lora_rows())


@command
def mavlink_counts(costs: str, laps: str) -> None:
    """Print the counts for one MAVLink frame."""
    write(sys.stdout, mavlink.count_rows(read(costs), laps))


@command
def mavlink_costs(costs: str, frame_counts: str, energies: str) -> None:
    """Print all that one MAVLink frame costs."""
    write(sys.stdout, mavlink.cost_rows(read(costs), read(frame_counts), read(energies)))


@command
def fisher(samples: str) -> None:
    """Join the P-values that SAMPLES runs of dieharder give on standard input."""
    print(*analysis.diehard_lines(sys.stdin, int(samples)), sep="\n")


@command
def tally(file: str, weak: str) -> None:
    """Count each cipher's verdicts, and fail unless just those in the list WEAK fail."""
    rows = read(file)
    show(analysis.tally(rows))
    analysis.check_verdicts(rows, weak.split())


@command
def diffusion(file: str) -> None:
    """Print the round after which each cipher's diffusion is complete."""
    show(analysis.complete_after(read(file)))


def main(name: str = "", *args: str) -> None:
    try:
        inspect.signature(COMMANDS[name]).bind(*args)
    except (KeyError, TypeError):
        print(__doc__, file=sys.stderr)
        for each, function in COMMANDS.items():
            words = " ".join(inspect.signature(function).parameters).upper()
            print(f"{each} {words}\n\t{function.__doc__}", file=sys.stderr)
        sys.exit(2)
    try:
        COMMANDS[name](*args)
    except (ReportError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"lwcrypt: {error}")


if __name__ == "__main__":
    main(*sys.argv[1:])
