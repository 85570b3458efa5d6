# SPDX-License-Identifier: GPL-2.0-only
"""Which algorithms a guest counts, and the commands that count them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .rows import ReportError, Row

CCM_AES, CCM_HD, GCM_AES, CHACHA = "ccm(aes)", "ccm(hd)", "gcm(aes)", "rfc7539(chacha20,poly1305)"
# These are also counted as frames meet them: at offset 2, and in softirq context.
WIFI = (CCM_AES, CCM_HD, GCM_AES, CHACHA)


@dataclass(frozen=True)
class Algorithm:
    name: str
    key_size: int
    tag_size: int
    # Empty for the kernel's own.
    module: str = ""


def from_table(table: Iterable[Row]) -> list[Algorithm]:
    """What a kernel can run of "lwcrypt list --csv".  Where it has both, its own comes first.

    The key is the shortest of 128 bits or more, and CCM has the tag of a CCMP frame.
    """
    found = []
    for row in table:
        keys = [int(size) for size in row["key_sizes"].split()]
        sizes = (next((size for size in keys if size >= 16), keys[-1]),
                 8 if row["kind"] == "ccm" else int(row["tag_size"]))
        only_sizes = row["code"] == "no" and row["kind"] != "readings"
        if only_sizes or row["loads"] == "by name":
            found.append(Algorithm(row["algorithm"], *sizes))
        if row["module"]:
            found.append(Algorithm(row["algorithm"], *sizes, row["module"]))
    return found


def everything(known: Sequence[Algorithm], softirq: bool) -> list[str]:
    """Softirq comes last: the template that it sets up would hide a faster one that waits."""
    return [*dict.fromkeys(algorithm.name for algorithm in known),
            f"{CCM_HD}=ccm-hd-generic", "ctr(hd)=ctr-hd-generic",
            *(f"{name}@2" for name in WIFI), *(f"{name}@softirq" for name in WIFI if softirq)]


def jobs_for(known: Sequence[Algorithm], choice: str) -> list[tuple[Algorithm, str]]:
    """A choice is ALGORITHM[=DRIVER][@OFFSET][@softirq].  crypto/bench.c has the form of a job."""
    subject, *conditions = choice.split("@")
    name, _, driver = subject.partition("=")
    offset = next(filter(str.isdecimal, conditions), "0")
    found = [algorithm for algorithm in known if algorithm.name == name]
    if not found or not {offset, "softirq"}.issuperset(conditions):
        raise ReportError(f"cannot count '{choice}'; give ALGORITHM[=DRIVER][@OFFSET][@softirq], "
                          f"with one of: {' '.join(dict.fromkeys(each.name for each in known))}")
    # One of our drivers is there only once its module is.
    return [(each, f"{driver or name}:{each.key_size}:{each.tag_size}:{offset}:"
                   f"{int('softirq' in conditions)}") for each in found[-1 if driver else 0:]]


def commands(known: Sequence[Algorithm], choices: Sequence[str], sizes: Sequence[int]) -> list[str]:
    """The kernel's code is counted first, before a module of ours can displace it."""
    jobs = [job for choice in choices for job in jobs_for(known, choice)]
    lines = []
    for theirs in True, False:
        turn = [(algorithm, job) for algorithm, job in jobs if theirs != bool(algorithm.module)]
        modules = dict.fromkeys(algorithm.module for algorithm, _ in turn if algorithm.module)
        # A module may decline a CPU on which the kernel's code is better, and then has no rows.
        lines += [f"optional {module}" for module in modules]
        if turn:
            lines += [f"modprobe lwcrypt_bench sizes={','.join(map(str, sizes))}"
                      f" count={'+'.join(job for _, job in turn)}", "rmmod lwcrypt_bench"]
    return lines
