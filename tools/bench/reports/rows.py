# SPDX-License-Identifier: GPL-2.0-only
"""Reading, writing and laying out rows of CSV."""

import csv
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TextIO

Row = dict[str, str]


class ReportError(Exception):
    """A fault in the input, as one sentence for the user."""


def read(path: str) -> list[Row]:
    """The rows of a file that has a header; "-" is standard input."""
    text = sys.stdin.read() if path == "-" else Path(path).read_text()
    rows = list(csv.DictReader(text.splitlines()))
    if not rows:
        raise ReportError(f"{'standard input' if path == '-' else path} has no rows")
    return rows


def write(file: TextIO, rows: Sequence[Mapping[str, object]]) -> None:
    writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def save(path: str, rows: Sequence[Mapping[str, object]]) -> None:
    with open(path, "w") as file:
        write(file, rows)


def pick(row: Row, columns: Iterable[str]) -> Row:
    return {column: row[column] for column in columns}


def is_figure(cell: str) -> bool:
    return cell.removeprefix("-")[:1].isdigit()


def show(rows: Sequence[Mapping[str, object]], title: str = "") -> None:
    """Print the rows in columns, with figures to the right."""
    columns = []
    for name in rows[0]:
        cells = [str(row[name]) for row in rows]
        width = max(map(len, [name, *cells]))
        justify = str.rjust if any(map(is_figure, cells)) else str.ljust
        columns.append([justify(cell, width) for cell in [name, *cells]])
    if title:
        print(f"\n{title}")
    for line in zip(*columns):
        print("  ".join(line).rstrip())
