# SPDX-License-Identifier: GPL-2.0-only
"""What HD saves, from the CSV of "lwcrypt energy --model"."""

from collections.abc import Sequence

from .algorithms import CCM_AES, CCM_HD
from .rows import ReportError, Row
from .speed import Side, best_rows


def savings(rows: Sequence[Row]) -> list[Row]:
    """HD's saving over the kernel's AES, split between our tuning and the cipher.

    Our two CCMs share their MIC and differ in the keystream alone.  So their difference is also
    what an AES-CTR as well tuned as ctr(hd) would cost more than it.
    """
    best = best_rows(rows, "joules_per_frame")

    def joules(algorithm: str, ours: bool, size: int) -> float:
        return float(best[Side(algorithm, ours)][size]["joules_per_frame"])

    if Side(CCM_AES, True) not in best:
        raise ReportError("the counts have no ccm(aes) of ours; run 'make bench' again")
    lines = []
    for mode, use in ("ctr", "Keystream alone"), ("ccm", "Inside CCMP"):
        for size in best[Side(CCM_HD, True)]:
            hd, stock = joules(f"{mode}(hd)", True, size), joules(f"{mode}(aes)", False, size)
            tuned = hd + joules(CCM_AES, True, size) - joules(CCM_HD, True, size)
            lines.append({
                "use": use, "bytes": str(size), "in all": f"{1 - hd / stock:.0%}",
                "our tuning, on AES": f"{1 - tuned / stock:.0%}",
                "the cipher, both tuned": f"{1 - hd / tuned:.0%}",
            })
    return lines
