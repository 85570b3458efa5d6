# SPDX-License-Identifier: GPL-2.0-only
"""Proxies on loopback, and the programs and radio around them.

    vehicle --- proxy --- Air --- proxy --- ground
"""

import contextlib
import itertools
import os
import pty
import select
import signal
import socket
import subprocess
import threading
import time
import tty
import unittest

import traffic
from harness import cleanups, counts

PATIENCE = 30
serial_numbers = itertools.count(1)
# Below those that the kernel hands out, so that no socket gets one before its proxy does.
ports = itertools.count(10000 + os.getpid() % 100 * 200)


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f'timed out waiting for {what}'
        time.sleep(0.01)


def need_namespaces():
    if subprocess.run(['unshare', '-rmn', 'true'], capture_output=True).returncode:
        raise unittest.SkipTest('a user may not make namespaces here')


def bound(kind=socket.SOCK_DGRAM, host='127.0.0.1', port=0):
    sock = socket.socket(socket.AF_INET, kind)
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
    sock.bind((host, port))
    cleanups.append(sock.close)
    return sock


def free_port(kind=socket.SOCK_DGRAM):
    for port in ports:
        with socket.socket(socket.AF_INET, kind) as sock, contextlib.suppress(OSError):
            sock.bind(('127.0.0.1', port))
            return port


class Proxy:
    def __init__(self, *arguments, key='key', under=()):
        self.command = [*under, 'lwcrypt', 'mavlink', 'proxy', '--key', key, *arguments]
        self.refused = False
        self.start()
        cleanups.append(self.stop)

    def start(self):
        self.path = f'log{next(serial_numbers)}'
        with open(self.path, 'w') as log:
            self.process = subprocess.Popen(self.command, stderr=log)

    def stop(self):
        if self.refused:
            return
        self.process.terminate()
        assert self.process.wait(PATIENCE) in (0, -signal.SIGTERM), self.log()

    def refuses(self, status, text):
        assert self.process.wait(PATIENCE) == status and text in self.log(), self.log()
        self.refused = True

    def restart(self):
        self.process.kill()
        self.process.wait()
        self.start()

    def log(self):
        with open(self.path) as log:
            return log.read()

    def says(self, text):
        wait_for(text, lambda: text in self.log())

    def count(self, name):
        before = self.log().count('frames:')
        self.process.send_signal(signal.SIGUSR1)
        wait_for('the counts', lambda: self.log().count('frames:') > before)
        return counts(self.log())[name]

    def counted(self, name, least):
        wait_for(f'{least} {name}', lambda: self.count(name) >= least)


class End:
    """An autopilot or ground program on a file descriptor.  It sets a proxy's statuses aside."""

    def __init__(self, fd, system=1):
        self.fd, self.system, self.pending, self.statuses = fd, system, b'', []

    def send(self, frames):
        for frame in frames:
            os.write(self.fd, frame)

    def readable(self, timeout):
        return select.select([self.fd], [], [], timeout)[0]

    def receive(self, timeout=PATIENCE):
        while len(self.pending) < 3 or len(self.pending) < traffic.length(self.pending):
            if not self.readable(timeout):
                return None
            data = os.read(self.fd, 65536)
            assert data, 'the proxy hung up'
            self.pending += data
        size = traffic.length(self.pending)
        frame, self.pending = self.pending[:size], self.pending[size:]
        if frame[0] == 0xfe and frame[3:6] == b'3Dm':
            self.statuses.append(frame)
            return self.receive(timeout)
        return frame


def plug_in(name='tty'):
    master, slave = pty.openpty()
    tty.setraw(slave)
    os.symlink(os.ttyname(slave), name)
    cleanups.append(lambda: os.close(slave))
    end = End(master)
    end.slave = slave
    return end


class UdpEnd(End):
    def __init__(self, port=None, system=1, host='127.0.0.1'):
        self.sock, self.host, self.port = bound(), host, port or free_port()
        self.endpoint = f'udpin:{host}:{self.port}'
        super().__init__(self.sock.fileno(), system)

    def send(self, frames):
        for frame in frames:
            self.sock.sendto(frame, (self.host, self.port))


def tcp_program(port):
    sock = socket.socket()
    cleanups.append(sock.close)
    wait_for('the port', lambda: sock.connect_ex(('127.0.0.1', port)) == 0)
    return End(sock.fileno())


def reaches(source, sink):
    """Sends until a frame arrives, and leaves nothing on its way."""
    def arrives():
        probe = traffic.heartbeat(next(serial_numbers), source.system)
        source.send([probe])
        return probe in iter(lambda: sink.receive(0.2), None)

    wait_for('a frame to cross', arrives)


def connected(a, b):
    # An endpoint that listens must first hear its program.
    wait_for('the link', lambda: (b.send([traffic.heartbeat(0, b.system)]),
                                  a.send([traffic.heartbeat(0, a.system)]), b.receive(0.1))[2])
    reaches(a, b)
    reaches(b, a)


def carries(source, sink, frames):
    for at in range(0, len(frames), 10):
        source.send(frames[at:at + 10])
        for frame in frames[at:at + 10]:
            assert sink.receive() == frame


class Air:
    """Joins two proxies' udpout endpoints, and records what each sends.

    If it routes, it sends no frame to a side from which that frame's source has ever come.
    """

    def __init__(self, routes=False):
        self.routes, self.sources = routes, [set(), set()]
        self.socks, self.peers, self.recorded = [bound(), bound()], [None, None], [[], []]
        self.endpoints = [f'udpout:127.0.0.1:{s.getsockname()[1]}' for s in self.socks]
        self.change = [lambda frame: [frame]] * 2
        self.running = True
        thread = threading.Thread(target=self.relay)
        thread.start()
        cleanups.extend([thread.join, lambda: setattr(self, 'running', False)])

    def inject(self, side, frames):
        for frame in frames:
            self.socks[side].sendto(frame, self.peers[side])

    def relay(self):
        while self.running:
            for sock in select.select(self.socks, [], [], 0.05)[0]:
                side = self.socks.index(sock)
                datagram, self.peers[side] = sock.recvfrom(65536)
                for frame in traffic.split(datagram):
                    self.recorded[side].append(frame)
                    self.sources[side].add(frame[5:7])
                    if self.routes and frame[5:7] in self.sources[1 - side]:
                        continue
                    if self.peers[1 - side]:
                        self.inject(1 - side, self.change[side](frame))


class Link:
    def __init__(self, *options):
        self.vehicle, self.ground, self.air = UdpEnd(), UdpEnd(), Air()
        self.proxies = [Proxy(*options, end.endpoint, secure) for end, secure in
                        zip((self.vehicle, self.ground), self.air.endpoints)]
        connected(self.vehicle, self.ground)

    def works(self, seed):
        """Nothing else may come out before these frames, and they must all come."""
        carries(self.vehicle, self.ground, traffic.telemetry(20, seed))
        carries(self.ground, self.vehicle, traffic.telemetry(20, seed + 100))
