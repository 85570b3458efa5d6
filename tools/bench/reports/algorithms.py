# SPDX-License-Identifier: GPL-2.0-only
"""Which algorithms a guest counts, and the commands that count them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from .rows import ReportError, Row

# Those that the reports compare by name.
CCM_AES, CCM_HD, GCM_AES, CHACHA = "ccm(aes)", "ccm(hd)", "gcm(aes)", "rfc7539(chacha20,poly1305)"

FORM = "ALGORITHM[=DRIVER][@keyBITS][@OFFSET][@softirq]"
CONDITION = re.compile(r"key(?P<bits>\d+)|(?P<offset>\d+)|(?P<softirq>softirq)")


@dataclass(frozen=True)
class Suite:
    name: str
    algorithm: str
    key_size: int
    mic_size: int


@dataclass(frozen=True)
class Algorithm:
    name: str
    key_sizes: tuple[int, ...]
    tag_size: int
    # Empty for the kernel's own.
    module: str = ""

    @property
    def usual_key_size(self) -> int:
        """The shortest of 128 bits or more."""
        return next((size for size in self.key_sizes if size >= 16), self.key_sizes[-1])


@dataclass(frozen=True)
class Job:
    """What the module lwcrypt_bench is asked to count."""
    algorithm: Algorithm
    driver: str
    key_size: int
    tag_size: int
    offset: int
    softirq: bool

    def parameter(self) -> str:
        """crypto/bench.c has the form."""
        return (f"{self.driver or self.algorithm.name}:{self.key_size}:{self.tag_size}:"
                f"{self.offset}:{int(self.softirq)}")

    def conditions(self) -> str:
        """What follows the driver's name in the CSV."""
        return (f"@key{8 * self.key_size}" * (self.key_size != self.algorithm.usual_key_size) +
                f"@offset{self.offset}" * bool(self.offset) + "@softirq" * self.softirq)


def from_table(table: Iterable[Row]) -> list[Algorithm]:
    """What a kernel can run of "lwcrypt list --csv".  Where it has both, its own comes first."""
    found = []
    for row in table:
        facts = (row["algorithm"], tuple(map(int, row["key_sizes"].split())), int(row["tag_size"]))
        only_sizes = row["code"] == "no" and row["kind"] != "readings"
        if only_sizes or row["loads"] == "by name":
            found.append(Algorithm(*facts))
        if row["module"]:
            found.append(Algorithm(*facts, row["module"]))
    return found


def suites_from_table(table: Iterable[Row]) -> list[Suite]:
    """From the output of the program wifi-suites."""
    return [Suite(row["suite"], row["algorithm"], int(row["key_size"]), int(row["mic_size"]))
            for row in table]


def expand(known: Sequence[Algorithm], suites: Sequence[Suite], choices: str) -> list[str]:
    """The Wi-Fi ciphers are also counted as frames meet them: at offset 2, and in a softirq.

    Softirq comes last: the template that it sets up would hide a faster one that waits.
    """
    wifi = [f"{suite.algorithm}@key{8 * suite.key_size}" for suite in suites]
    ciphers = dict.fromkeys(suite.algorithm for suite in suites)
    everything = [*(algorithm.name for algorithm in known),
                  f"{CCM_HD}=ccm-hd-generic", "ctr(hd)=ctr-hd-generic", *wifi,
                  *(f"{name}@2" for name in ciphers)]
    groups = {"wifi": wifi, "wifi+softirq": [f"{choice}@softirq" for choice in wifi],
              "all": everything,
              "all+softirq": [*everything, *(f"{name}@softirq" for name in ciphers)]}
    return groups.get(choices, choices.split())


def jobs_for(known: Sequence[Algorithm], suites: Sequence[Suite], choice: str) -> list[Job]:
    """Where a Wi-Fi suite has the algorithm and the key size, the tag is that of its frames."""
    subject, *conditions = choice.split("@")
    name, _, driver = subject.partition("=")
    found = [algorithm for algorithm in known if algorithm.name == name]
    matches = list(filter(None, map(CONDITION.fullmatch, conditions)))
    given = {key: value for match in matches for key, value in match.groupdict().items() if value}
    if not found or len(given) != len(conditions):
        raise ReportError(f"cannot count '{choice}'; give {FORM}, "
                          f"with one of: {' '.join(dict.fromkeys(each.name for each in known))}")
    allowed = [8 * size for size in found[0].key_sizes]
    bits = int(given.get("bits", 8 * found[0].usual_key_size))
    if bits not in allowed:
        raise ReportError(f"cannot count '{choice}'; the keys of {name} have "
                          f"{' or '.join(map(str, allowed))} bits")
    tag_size = next((suite.mic_size for suite in suites
                     if (suite.algorithm, 8 * suite.key_size) == (name, bits)), found[0].tag_size)
    # One of our drivers is there only once its module is.
    return [Job(each, driver, bits // 8, tag_size, int(given.get("offset", 0)), "softirq" in given)
            for each in found[-1 if driver else 0:]]


def jobs(known: Sequence[Algorithm], suites: Sequence[Suite], choices: str) -> list[Job]:
    """The kernel's code is counted first, before a module of ours can displace it."""
    wanted = dict.fromkeys(job for choice in expand(known, suites, choices)
                           for job in jobs_for(known, suites, choice))
    return sorted(wanted, key=lambda job: bool(job.algorithm.module))


def commands(wanted: Sequence[Job], sizes: Sequence[int]) -> list[str]:
    lines = []
    for _, group in groupby(wanted, lambda job: bool(job.algorithm.module)):
        turn = list(group)
        modules = dict.fromkeys(job.algorithm.module for job in turn if job.algorithm.module)
        # A module may decline a CPU on which the kernel's code is better, and then has no rows.
        lines += [f"optional {module}" for module in modules]
        lines += [f"modprobe lwcrypt_bench sizes={','.join(map(str, sizes))}"
                  f" count={'+'.join(job.parameter() for job in turn)}", "rmmod lwcrypt_bench"]
    return lines


def link_choices(known: Sequence[Algorithm], suites: Sequence[Suite]) -> list[str]:
    """Each suite as SUITE on the kernel's code, and after all those, as SUITE=MODULE on ours."""
    return [f"{suite.name}={each.module}" if ours else suite.name
            for ours in (False, True) for suite in suites for each in known
            if each.name == suite.algorithm and bool(each.module) == ours]
