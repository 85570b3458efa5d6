# SPDX-License-Identifier: GPL-2.0-only
"""MAVLink frames for the tests, made and cut apart without the product's code."""

import glob
import os
import random
import unittest

# Two signed frames: gomavlib's pkg/frame/reader_test.go (MIT), with recomputed signatures.
SIGNED = [bytes.fromhex(text) for text in (
    'fd090100000000000000040000000102030503d9d1010200000000000e47040cef9b',
    'fd22010000000064000001000000000000000000a0400000c0400000004103000400020700000000'
    '0000803f77fb03040000000000a8880939b260')]


def checksum(data):
    crc = 0xffff
    for byte in data:
        t = (byte ^ crc) & 0xff
        t = (t ^ t << 4) & 0xff
        crc = crc >> 8 ^ t << 8 ^ t << 3 ^ t >> 4
    return crc.to_bytes(2, 'little')


def v1(message, payload, extra, origin=b'\0\1\1'):
    body = bytes([len(payload)]) + origin + bytes([message]) + payload
    return b'\xfe' + body + checksum(body + bytes([extra]))


def v2(message, payload, extra, origin=b'\0\1\1', signature=b'', compat=0):
    body = (bytes([len(payload), bool(signature), compat]) + origin +
            message.to_bytes(3, 'little') + payload)
    return b'\xfd' + body + checksum(body + bytes([extra])) + signature


def heartbeat(number, system=1):
    return v2(0, number.to_bytes(4, 'little') + b'\2\3\x51\4\3', 50,
              bytes([number % 256, system, 1]))


def radio_status(txbuf):
    return v1(109, bytes([1, 2, 3, 4, 180, 170, txbuf, 50, 40]), 185, b'\x773D')


def telemetry(count, seed=1):
    """Distinct frames of a few kinds, as an autopilot sends them."""
    rng = random.Random(seed)
    return [heartbeat(seed << 20 | n) if n % 20 == 0 else
            v2(30 + n % 4, rng.randbytes(28), 39 + n % 4, bytes([n % 256, 1, 1]))
            for n in range(count)]


def parameters(count, message=22):
    """PARAM_VALUE, or PARAM_SET."""
    return [v2(message, n.to_bytes(8, 'little') + b'PARAMETER_%06d\x09' % n, 220,
               bytes([n % 256, 1, 1])) for n in range(count)]


def flight(count):
    """Streams of the sizes that an autopilot has, with a message that is no state now and then."""
    rng, kinds = random.Random(5), ((1, 31), (24, 30), (30, 28), (33, 28), (29, 14), (74, 20),
                                    (2, 12), (65, 42), (62, 26), (42, 2))
    return [v2(kinds[n % 10][0], rng.randbytes(kinds[n % 10][1]), 1, bytes([n % 256, 1, 1]))
            for n in range(count)]


def real_paths():
    paths = [path for path in glob.glob(os.environ['MAVLINK_LOGS'] + '/*') if path[-4:] != '.txt']
    if not paths:
        raise unittest.SkipTest('MAVLINK_LOGS names no directory of logs')
    return sorted(paths)


def long_logs():
    """The name and the frames of each real log of over a thousand.  One may be cut at its ends."""
    for path in real_paths():
        with open(path, 'rb') as file:
            data, stamp, at, frames = file.read(), 8 * path.endswith('.tlog'), 0, []
        while (at := at + stamp) + 3 < len(data):
            size = length(data, at) if data[at] in b'\xfd\xfe' else 1
            frames += [data[at:at + size]] * (1 < size <= len(data) - at)
            at += size
        if len(frames) > 1000:
            yield os.path.basename(path), frames


def message_id(frame):
    return frame[5] if frame[0] == 0xfe else int.from_bytes(frame[7:10], 'little')


def oddities():
    """Every length in both versions, signed, of unknown dialects, and one frame in another."""
    rng = random.Random(2)
    frames = SIGNED + [v2(385, heartbeat(1) + heartbeat(2), 147)]
    for n in range(256):
        message = rng.randrange(1 << 24)
        frames += [v1(n, rng.randbytes(n), n ^ 7, rng.randbytes(3)), v1(n, bytes(n), n ^ 7),
                   v2(n, b'\xfd' * n, n ^ 7),
                   v2(message, rng.randbytes(n), message % 251, rng.randbytes(3),
                      rng.randbytes(13), n)]
    return frames


def tlog(frames):
    """With time stamps whose bytes look like the starts of frames."""
    return b''.join((0x0005fdfe02b6fd00 + 254 * n).to_bytes(8, 'big') + frame
                    for n, frame in enumerate(frames))


def length(data, at=0):
    if data[at] == 0xfe:
        return data[at + 1] + 8
    return data[at + 1] + 12 + 13 * (data[at + 2] & 1)


def split(data, stamp=0):
    """The frames of a clean stream, each with its time stamp if it has one."""
    frames, at = [], 0
    while at < len(data):
        assert data[at + stamp] in b'\xfd\xfe'
        frames.append(data[at:at + stamp + length(data, at + stamp)])
        at += len(frames[-1])
    return frames


def reseal(carrier, payload):
    """The carrier with another payload, and the checksum to match."""
    return v2(248, payload, 8, carrier[4:7])
