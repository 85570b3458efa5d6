#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-only
"""Write a capture of 10 s to standard output: capture.py KIND [REPEAT]

The station ...:01 and its peer have a link encrypt 90 frames of 64 bytes and 10 of 1500 a
second, times REPEAT.  Where KIND has addresses, the station ...:02 adds 50 of 500 bytes.
Packets are cut after their headers.
"""

import struct
import sys

PEER, STATION, OTHER = (bytes([2, 0, 0, 0, 0, n]) for n in (9, 1, 2))
RADIOTAP = bytes([0, 0, 9, 0, 2, 0, 0, 0])
FCS, PADDED, BAD_FCS = 0x10, 0x20, 0x40


def wifi(to, source, number, control):
    return bytes(control) + bytes(2) + to + source + PEER + struct.pack("<H", number % 4096 << 4)


def plain(to, source, number, size):
    yield wifi(to, source, number, [0x08, 0x01]), size


def radiotap(to, source, number, size):
    """A protected QoS frame, and all that goes with one on the air and costs no encryption."""
    radio = RADIOTAP + bytes([FCS | PADDED])
    rest = 2 + 8 + size + 8 + 4
    yield radio + wifi(to, source, number, [0x88, 0x41]) + bytes(2), rest
    yield radio + wifi(to, source, number, [0x88, 0x49]) + bytes(2), rest
    yield RADIOTAP + bytes([FCS | BAD_FCS]) + wifi(to, source, 7, [0x08, 0x41]), rest
    yield radio + wifi(to, source, number, [0x48, 0x01]), 4
    yield radio + wifi(to, source, number, [0x80, 0x00]), 200
    yield radio + bytes([0xd4, 0, 0, 0]) + source, 4


def ethernet(to, source, number, size):
    yield to + source + b"\x08\x00", size - 8


def cooked(to, source, number, size):
    for device in 1, 772:
        yield struct.pack(">HHH8sH", 0, device, 6, source, 0x800), size - 8


def cooked2(to, source, number, size):
    yield struct.pack(">HHIHBB8s", 0x800, 0, 1, 1, 0, 6, source), size - 8


def offloaded(to, source, number, size):
    """The ten long frames of a second come as one packet."""
    if size != 1500:
        yield from ethernet(to, source, number, size)
    elif number % 100 == 0:
        yield from ethernet(to, source, number, 10 * 1500 + 8)


KINDS = {"plain": (105, plain), "radiotap": (127, radiotap), "ethernet": (1, ethernet),
         "cooked": (113, cooked), "cooked2": (276, cooked2), "offloaded": (1, offloaded),
         "usb": (220, plain)}


def main(kind, repeat="1"):
    link_type, packets = KINDS[kind]
    out = sys.stdout.buffer
    out.write(struct.pack("<IHHiIII", 0xa1b2c3d4, 2, 4, 0, 0, 256, link_type))
    for number in range(1000):
        seconds, micro = divmod(number * 10_000_000 // 999, 1_000_000)
        ends = (PEER, STATION) if number % 2 else (STATION, PEER)
        frames = [(*ends, number, 64 if number % 10 else 1500)]
        if number % 2 and not kind.startswith("cooked"):
            frames.append((PEER, OTHER, number, 500))
        for frame in frames:
            for head, rest in packets(*frame):
                record = struct.pack("<IIII", 1800000000 + seconds, micro, len(head),
                                     len(head) + rest)
                out.write((record + head) * int(repeat))


if __name__ == "__main__":
    main(*sys.argv[1:])
