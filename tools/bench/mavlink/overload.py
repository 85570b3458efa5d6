#!/usr/bin/python3
# SPDX-License-Identifier: GPL-2.0-only
"""Two proxies at twice the capacity of a paced line, in real time: overload.py KEY-FILE

Prints CSV.  The proxy on the ground restarts, and then the one on the vehicle.
"""

import contextlib
import itertools
import os
import pty
import re
import socket
import statistics
import struct
import subprocess
import sys
import time
import tty
from dataclasses import dataclass, field

CAPACITY = 5760  # bytes a second, each way
ATTITUDE, COMMAND_LONG = 30, 76
VEHICLE, GROUND = 0, 1
# Who sends what, and how often a second.  A frame has 40 bytes.
TRAFFIC = ((VEHICLE, ATTITUDE, 283), (VEHICLE, COMMAND_LONG, 5), (GROUND, COMMAND_LONG, 5))
SEQUENCES = (itertools.count(), itertools.count())
RESTARTS, SECONDS = ((12.0, GROUND), (16.0, VEHICLE)), 20


def stamped_frame(side: int, message: int, now: float) -> bytes:
    sequence = next(SEQUENCES[side]) % 256
    body = bytes([28, 0, 0, sequence, 1 + side, 1, message, 0, 0]) + struct.pack('<d20x', now)
    crc = 0xffff
    for byte in body + b'\0':
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (crc & 1) * 0x8408
    return b'\xfd' + body + struct.pack('<H', crc)


class SerialPort:
    def __init__(self) -> None:
        self.fd, slave = pty.openpty()
        tty.setraw(slave)
        os.set_blocking(self.fd, False)
        self.arguments = [f'{os.ttyname(slave)},57600']

    def tend(self) -> None:
        pass


class TcpBridge:
    """It reads no faster than the line carries, so the kernel queues the rest."""

    def __init__(self) -> None:
        self.server = socket.create_server(('127.0.0.1', 0))
        self.server.setblocking(False)
        self.arguments = [f'tcp:127.0.0.1:{self.server.getsockname()[1]}', f'--rate={CAPACITY}']
        self.fd = -1

    def tend(self) -> None:
        with contextlib.suppress(BlockingIOError):
            self.client = self.server.accept()[0]
            self.client.setblocking(False)
            self.client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.fd = self.client.fileno()


class End:
    """A proxy, with a program on its PLAIN side."""

    def __init__(self, port: SerialPort | TcpBridge) -> None:
        self.port, self.line_free_at = port, 0.0
        self.program = socket.socket(type=socket.SOCK_DGRAM)
        self.program.bind(('127.0.0.1', 0))
        self.program.setblocking(False)
        with socket.socket(type=socket.SOCK_DGRAM) as free:
            free.bind(('127.0.0.1', 0))
            self.plain = free.getsockname()
        self.start()

    def start(self) -> None:
        self.proxy = subprocess.Popen(
            ['lwcrypt', 'mavlink', 'proxy', '--key', sys.argv[1],
             f'udpin:127.0.0.1:{self.plain[1]}', *self.port.arguments],
            stderr=subprocess.PIPE, text=True)

    def stop(self) -> str:
        self.proxy.terminate()
        return self.proxy.communicate()[1]

    def carry(self, to: 'End', now: float) -> None:
        self.port.tend()
        self.line_free_at = max(self.line_free_at, now - 0.02)
        with contextlib.suppress(OSError):
            data = os.read(self.port.fd, int((now - self.line_free_at) * CAPACITY))
            self.line_free_at += len(data) / CAPACITY
            os.write(to.port.fd, data)


@dataclass
class Traffic:
    """Times are seconds from the start."""

    side: int
    message: int
    rate: int
    sent: int = 0
    arrivals: list[tuple[float, float]] = field(default_factory=list)  # when made, and when come


def run(ends: list[End], flows: list[Traffic]) -> str:
    """Returns what the vehicle's first proxy said."""
    start, restarts, log = time.monotonic(), list(RESTARTS), ''
    while (now := time.monotonic() - start) < SECONDS:
        if restarts and now >= restarts[0][0]:
            side = restarts.pop(0)[1]
            log = ends[side].stop()
            ends[side].start()
        for flow in flows:
            while flow.sent < now * flow.rate:
                end = ends[flow.side]
                end.program.sendto(stamped_frame(flow.side, flow.message, now), end.plain)
                flow.sent += 1
        for side, end in enumerate(ends):
            end.carry(ends[1 - side], now)
            with contextlib.suppress(BlockingIOError):
                while frame := end.program.recv(300):
                    for flow in flows:
                        if (frame[0], frame[7], side) == (0xfd, flow.message, 1 - flow.side):
                            flow.arrivals.append((struct.unpack_from('<d', frame, 10)[0], now))
        time.sleep(0.003)
    return log


def steady(flow: Traffic) -> list[float]:
    """The ages of the frames made between the start's upset and the first restart."""
    return [come - made for made, come in flow.arrivals if 3 <= made < 11]


def measure(name: str, port: type[SerialPort] | type[TcpBridge]) -> dict[str, str]:
    ends, flows = [End(port()), End(port())], [Traffic(*flow) for flow in TRAFFIC]
    try:
        log = run(ends, flows)
    finally:
        for end in ends:
            end.stop()
    stream, *commands = flows
    back = max(min((come for made, come in flow.arrivals if made >= when), default=float('inf')) -
               when for when, _ in RESTARTS for flow in commands)
    return {
        'line': name,
        'oldest_s': f'{max(come - made for flow in flows for made, come in flow.arrivals):.2f}',
        'median_stream_s': f'{statistics.median(steady(stream)):.2f}',
        'median_command_s': f'{statistics.median(steady(commands[0])):.2f}',
        'stream_share': f'{len(steady(stream)) / (8 * stream.rate):.2f}',
        'command_share': f'{len(steady(commands[0])) / (8 * commands[0].rate):.2f}',
        'back_after_s': f'{back:.2f}',
        'overflowed': re.findall(r'overflowed=(\d+)', log)[-1],
        'announced': str(log.count('too slow')),
    }


if __name__ == '__main__':
    rows = [measure('serial', SerialPort), measure('tcp', TcpBridge)]
    for cells in (list(rows[0]), *(list(row.values()) for row in rows)):
        print(','.join(cells))
