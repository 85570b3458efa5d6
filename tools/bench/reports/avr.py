# SPDX-License-Identifier: GPL-2.0-only
"""The AVR's benchmark, and time on air over LoRa."""

import math
from collections.abc import Iterable

from .rows import Row

# For one reading of 4 bytes: the bytes of the nonce, the body and the tag.
PAYLOADS = {
    "ecb(hight)": (0, 8, 0),
    "ecb(modified-hight)": (0, 8, 0),
    "ecb(speck64)": (0, 8, 0),
    "ecb(mavshield)": (0, 16, 0),
    "ctr(hd)": (16, 4, 0),
    "chaosfortress-reconstruction": (0, 4, 0),
    "ascon-aead128": (16, 4, 16),
    "acorn128": (16, 4, 16),
}


def per_byte_rows(steps: Iterable[Row]) -> list[Row]:
    """The benchmark's CSV, version 1."""
    return [{
        "algorithm": row["algorithm"], "origin": "lwcrypt", "implementation": row["implementation"],
        "bytes": row["bytes"], "unit": "cycles",
        "per_byte": f"{int(row['cycles']) / int(row['bytes']):.3f}",
    } for row in steps if row["step"] == "encrypt"]


def milliseconds(size: int) -> str:
    """Semtech's formula (SX1276 data sheet, "Time on air"), for SF7, 125 kHz, coding rate 4/5,
    a preamble of 8 symbols, an explicit header and a CRC."""
    spreading = 7
    groups = math.ceil((8 * size - 4 * spreading + 28 + 16) / (4 * spreading))
    return f"{(8 + 4.25 + 8 + 5 * groups) * 2 ** spreading / 125:.1f}"


def lora_rows() -> list[dict[str, object]]:
    return [{
        "algorithm": name, "nonce": nonce, "body": body, "tag": tag, "payload": nonce + body + tag,
        "ms": milliseconds(nonce + body + tag), "ms_as_hex": milliseconds(2 * (nonce + body + tag)),
        "ms_body_alone": milliseconds(body), "ms_with_nonce_and_tag": milliseconds(16 + body + 16),
    } for name, (nonce, body, tag) in PAYLOADS.items()]
