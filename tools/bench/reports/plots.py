# SPDX-License-Identifier: GPL-2.0-only
"""Plots, as SVG from gnuplot."""

import subprocess
from collections.abc import Mapping, Sequence

from .algorithms import CCM_AES, CCM_HD, CHACHA, GCM_AES
from .rows import ReportError, Row
from .speed import Side, best_rows

# Colours that stay apart for readers who are colour-blind.
GREY, ORANGE, BLUE, GREEN, PINK, RED = "555555", "e69f00", "0072b2", "009e73", "cc79a7", "d55e00"

PANELS = {
    "Encrypted and authenticated": [
        (Side(GCM_AES, False), "AES-GCM", PINK),
        (Side(GCM_AES, True), "AES-GCM", RED),
        (Side(CCM_AES, False), "AES-CCM", GREY),
        (Side(CCM_AES, True), "AES-CCM", ORANGE),
        (Side(CCM_HD, True), "HD-CCM", BLUE),
        (Side(CHACHA, False), "ChaCha20-Poly1305", "8fd4bf"),
        (Side(CHACHA, True), "ChaCha20-Poly1305", GREEN),
    ],
    "Encrypted only": [
        (Side("ctr(aes)", False), "AES-CTR", GREY),
        (Side("ctr(hd)", True), "HD-CTR", BLUE),
    ],
}

CHOICES = [
    (Side(CCM_AES, False), "CCMP in software", GREY),
    (Side(CCM_AES, True), "CCMP with lwcrypt_aes", ORANGE),
    (Side(CCM_HD, True), "HD-CCMP", BLUE),
    (Side(GCM_AES, True), "GCMP with lwcrypt_aes", RED),
    (Side(CHACHA, True), "CHACHA20-POLY1305", GREEN),
]


def draw(path: str, title: str, panels: int, script: Sequence[str]) -> None:
    start = ["set terminal svg size 900,400 font 'sans,13' noenhanced background 'white'",
             f"set multiplot layout 1,{panels} title '{title}'"]
    svg = subprocess.run(["gnuplot"], input="\n".join([*start, *script, "unset multiplot\n"]),
                         text=True, stdout=subprocess.PIPE, check=True).stdout
    with open(path, "w") as file:
        file.write(svg)


def against_length(path: str, title: str, rows: Sequence[Row], cost: str, unit: str) -> None:
    """The column "cost" is that of one byte."""
    best = best_rows(rows, cost)
    script = ["set key top left Left reverse font ',11'; set grid",
              "set xrange [0:2400]; set yrange [0:*]",
              "set xtics (64, 256, 1500, 2304); set format y '%.0s%c'",
              f"set xlabel 'Frame length, bytes'; set ylabel '{unit} a frame'"]
    for panel, lines in PANELS.items():
        plots, points = [], []
        for side, name, colour in (line for line in lines if line[0] in best):
            origin = next(iter(best[side].values()))["origin"]
            plots.append(f"'-' with linespoints lw 2 pt 7 ps 0.5 lc rgb '#{colour}'"
                         f" title '{name}, {origin}'")
            points += [f"{size} {size * float(row[cost])}" for size, row in best[side].items()]
            points.append("e")
        if plots:
            script += [f"set title '{panel}'", "plot " + ", ".join(plots), *points]
    draw(path, title, len(PANELS), script)


def choice(path: str, boards: Mapping[str, Sequence[Row]], size: int) -> None:
    """Bars of what each choice of suite costs, with a panel for each board's counts."""
    script = ["unset key; unset ytics; set border 1; set xtics nomirror; set format x '%.0s%c'",
              f"set yrange [{len(CHOICES) - 0.5}:-0.8]; set style fill solid",
              "set lmargin 3; set rmargin 3; set xlabel 'Instructions; fewer is better'"]
    costs: dict[str, list[int]] = {}
    for board, rows in boards.items():
        best = best_rows(rows, "instructions")
        if any(size not in best.get(side, {}) for side, _, _ in CHOICES):
            raise ReportError(f"the counts for {board} lack a suite; run 'make bench' for it")
        costs[board] = [int(best[side][size]["instructions"]) for side, _, _ in CHOICES]
    script.append(f"set xrange [0:{1.05 * max(max(bars) for bars in costs.values())}]")
    for board, bars in costs.items():
        script += [f"set title '{board}'; unset label"]
        script += [f"set label '{name}: {bars[i] / bars[0]:.2f}' at 0,{i - 0.42}"
                   for i, (_, name, _) in enumerate(CHOICES)]
        script += ["plot '-' using 1:0:(0):1:($0 - 0.22):($0 + 0.22):2 with boxxyerror"
                   " lc rgb variable"]
        script += [f"{bar} {int(colour, 16)}" for bar, (_, _, colour) in zip(bars, CHOICES)]
        script.append("e")
    draw(path, f"Encrypting one frame of {size} bytes, as a share of CCMP in software (emulated)",
         len(boards), script)
