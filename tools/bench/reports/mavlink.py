# SPDX-License-Identifier: GPL-2.0-only
"""What one MAVLink frame costs.  "costs" are the lines that mavlink-cost printed, as rows."""

from collections.abc import Sequence

from .counts import COUNTS, read_laps, require_end, take
from .rows import Row


def count_rows(costs: Sequence[Row], counts: str) -> list[Row]:
    laps = read_laps(counts)
    rows = []
    for cost, lap in zip(costs, take(laps, len(costs))):
        totals = {"bytes": int(cost["air_bytes"])} | {name: lap.counts[name] for name in COUNTS}
        rows.append({"cipher": cost["cipher"]} |
                    {name: f"{total / int(cost['frames']):g}" for name, total in totals.items()})
    require_end(laps)
    return rows


def cost_rows(costs: Sequence[Row], counts: Sequence[Row], energies: Sequence[Row]) -> list[Row]:
    return [{
        "cipher": cost["cipher"], "air_bytes": f"{float(count['bytes']):.1f}",
        "native_ns": f"{float(cost['ns']) / int(cost['frames']):.0f}",
        "pxa255_instructions": f"{float(count['instructions']):.0f}",
        "modelled_microjoules": f"{float(energy['joules_per_frame']) * 1e6:.1f}",
        "peak_kib": cost["peak_kib"], "peak_kib_at_10x": cost["peak_kib_at_10x"],
    } for cost, count, energy in zip(costs, counts, energies, strict=True)]
