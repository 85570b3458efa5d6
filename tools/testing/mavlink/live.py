# SPDX-License-Identifier: GPL-2.0-only
"""lwcrypt mavlink proxy."""

import itertools
import os
import socket
import subprocess

import reference
import traffic
from harness import CIPHERS, KEY, cleanups
from rig import (PATIENCE, Air, End, Link, Proxy, UdpEnd, bound, carries, connected, free_port,
                 plug_in, reaches, wait_for)

FRAMES = traffic.telemetry(100, 50)


def data_in(frames):
    return [frame for frame in frames if frame[10] & 15 >= reference.V1]


def test_every_cipher_carries_every_kind_of_frame():
    for cipher in CIPHERS:
        link = Link('--cipher', cipher)
        carries(link.vehicle, link.ground, traffic.oddities())
        link.works(1)
        assert link.proxies[0].log().count('for research') == (cipher not in CIPHERS[:3])


def next_of(kind, radio):
    return next(frame for frame in iter(radio.receive, None) if frame[10] == kind)


def links_as_release_0_1(proxy, end, radio, ours, theirs):
    """That release counts a keepalive as unreadable unless it is empty."""
    def exchange():
        number = next(numbers)
        end.send([traffic.heartbeat(1)])
        radio.send([ours.record(2 * number, reference.OLD_KEEPALIVE, b''),
                    ours.seal(2 * number + 1, traffic.heartbeat(2), 50)])
        for sealed in iter(lambda: radio.receive(0.1), None):
            label, body = reference.unwrap(sealed)
            number = int.from_bytes(body[:2], 'little')
            kinds.add(label[0])
            if label[0] == reference.V2:
                assert sealed == theirs.seal(number, traffic.heartbeat(1), 50)
            else:
                assert label[2:] != reference.OLD_KEEPALIVE[2:], 'a router would drop it'
            if label[0] == reference.KEEPALIVE:
                assert sealed == theirs.record(number, label, b'')
        return kinds >= {reference.V2, reference.KEEPALIVE} and 'link is up' in proxy.log()

    numbers, kinds = itertools.count(), set()
    wait_for('the link', exchange)
    assert end.receive() == traffic.heartbeat(2)


def test_a_proxy_of_release_0_1_can_begin():
    end, radio, initiator = UdpEnd(), UdpEnd(), reference.Initiator(KEY)
    proxy = Proxy(end.endpoint, radio.endpoint)
    wait_for('a reply', lambda: radio.send([initiator.hello]) or radio.readable(0.2))
    links_as_release_0_1(proxy, end, radio, *initiator.finish(next_of(reference.REPLY, radio)))


def test_a_proxy_of_release_0_1_can_answer():
    end, sock = UdpEnd(), bound()
    proxy = Proxy(end.endpoint, f'udpout:127.0.0.1:{sock.getsockname()[1]}')
    sock.settimeout(PATIENCE)
    sock.connect(sock.recvfrom(1, socket.MSG_PEEK)[1])
    radio = End(sock.fileno())
    reply, theirs, ours = reference.respond(KEY, next_of(reference.HELLO, radio))
    radio.send([reply])
    next_of(reference.KEEPALIVE, radio)
    assert 'link is up' not in proxy.log()
    links_as_release_0_1(proxy, end, radio, ours, theirs)


def test_forged_reflected_replayed_and_plain_frames_are_dropped_and_counted():
    link = Link()
    link.works(1)
    down, up = (data_in(frames)[-5:] for frames in link.air.recorded)
    forged = [traffic.reseal(f, f[10:20] + bytes([f[20] ^ 1]) + f[21:-2]) for f in down]
    link.air.inject(1, forged + up + down + FRAMES[:5])
    link.works(2)
    for name in ('forged', 'reflected', 'replayed', 'unencrypted'):
        link.proxies[1].counted(name, 5)


def test_a_restart_resumes_and_admits_no_recording():
    link = Link()
    for side in (1, 0):
        link.works(1)
        old = list(link.air.recorded[1 - side])
        link.proxies[side].restart()
        connected(link.vehicle, link.ground)
        before = len(data_in(link.air.recorded[1 - side]))
        link.air.inject(side, old * 3)
        link.works(2)
        link.proxies[side].counted('forged', 60)
        link.proxies[side].says('under no key of ours')
        # None goes twice, for the run that is gone.
        assert len(data_in(link.air.recorded[1 - side])) == before + 20


def test_recorded_handshakes_do_not_disturb_a_session():
    link = Link()
    strangers = [reference.Initiator(KEY).hello for _ in range(40)]
    for side in (0, 1):
        handshakes = [f for frames in link.air.recorded for f in frames if f[10] <= reference.REPLY]
        link.air.inject(side, handshakes + strangers)
        link.works(side)


def test_no_keystream_repeats_across_restarts_directions_and_vehicles():
    same, bodies = [traffic.v2(1, bytes(32), 1)] * 20, []
    for link in (Link('--cipher', 'mavshield'), Link('--cipher', 'mavshield')):
        for _ in range(2):
            carries(link.vehicle, link.ground, same)
            carries(link.ground, link.vehicle, same)
            link.proxies[0].restart()
            connected(link.vehicle, link.ground)
        bodies += [reference.unwrap(f)[1] for frames in link.air.recorded for f in frames]
    pieces = [body[at:at + 8] for body in bodies if len(body) == 44 for at in range(2, 34, 8)]
    assert len(set(pieces)) == len(pieces) >= 160 * 4


def test_loss_reordering_and_noise_cost_only_the_lost_frames():
    link, held = Link(), []

    def radio(frame):
        if not data_in([frame]):
            return [frame]
        held.append(frame)
        if len(held) % 4:
            return []
        a, _, c, d = held[-4:]
        # A wrong last byte, since the noise behind could stand in for a missing one.
        return [d[:9], d[9:] + c[:-1] + bytes([c[-1] ^ 1]) + b'\xfe\xff', a]

    link.air.change[0] = radio
    for at in range(0, 100, 4):
        link.vehicle.send(FRAMES[at:at + 4])
        assert [link.ground.receive(), link.ground.receive()] == [FRAMES[at + 3], FRAMES[at]]


def test_telemetry_goes_on_when_only_the_uplink_is_lost():
    link = Link()
    link.air.change[1] = lambda frame: []
    link.proxies[0].says('the link is down')
    carries(link.vehicle, link.ground, FRAMES)
    link.air.change[1] = lambda frame: [frame]
    connected(link.vehicle, link.ground)


def test_a_clear_heartbeat_comes_out_once_and_cannot_be_forged():
    link = Link('--clear-heartbeat')
    link.works(1)
    assert traffic.telemetry(1, 1)[0] in link.air.recorded[0]
    link.air.inject(1, [traffic.heartbeat(99)])
    link.works(2)
    assert link.proxies[1].count('unencrypted') == 1


def test_a_wrong_key_or_cipher_is_named_at_both_ends():
    for options, key, text in (([], 'other', 'wrong key'),
                               (['--cipher', 'aes'], 'key', 'wrong cipher')):
        secure = f'127.0.0.1:{free_port()}'
        for proxy in (Proxy(UdpEnd().endpoint, 'udpin:' + secure),
                      Proxy(*options, UdpEnd().endpoint, 'udpout:' + secure, key=key)):
            proxy.says(text)
            assert 'link is up' not in proxy.log()


def test_one_ground_proxy_serves_several_vehicles():
    secure, ground, vehicles = f'127.0.0.1:{free_port()}', UdpEnd(), [UdpEnd() for _ in range(3)]
    proxy = Proxy(ground.endpoint, 'udpin:' + secure)
    for vehicle in vehicles:
        Proxy(vehicle.endpoint, 'udpout:' + secure)
    for _ in range(2):
        for vehicle in vehicles:
            connected(vehicle, ground)
            carries(vehicle, ground, FRAMES)
        ground.send(FRAMES[:1])
        assert all(FRAMES[0] in iter(vehicle.receive, None) for vehicle in vehicles)
        proxy.restart()


def test_tcp_reconnects_and_a_stranger_cannot_push_in():
    port, vehicle, ground = free_port(socket.SOCK_STREAM), UdpEnd(), UdpEnd()
    client = Proxy(vehicle.endpoint, f'tcp:127.0.0.1:{port}')
    client.says('trying again')
    for proxy in (Proxy(ground.endpoint, f'tcpin:127.0.0.1:{port}'), client):
        connected(vehicle, ground)
        with socket.create_connection(('127.0.0.1', port)):
            carries(vehicle, ground, traffic.oddities())
        proxy.restart()
    connected(vehicle, ground)


def test_a_stalled_program_costs_frames_and_no_memory():
    def resident():
        with open(f'/proc/{proxy.process.pid}/statm') as file:
            return int(file.read().split()[1])

    def flood(overflowed):
        wait_for('drops', lambda: vehicle.send(big) or proxy.count('overflowed') > overflowed)

    server, vehicle, air = bound(socket.SOCK_STREAM), UdpEnd(), Air()
    server.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    server.listen()
    Proxy(vehicle.endpoint, air.endpoints[0])
    # ASan's quarantine and its copies of stack frames would look like growth.
    proxy = Proxy(f'tcp:127.0.0.1:{server.getsockname()[1]}', air.endpoints[1],
                  asan='quarantine_size_mb=0:thread_local_quarantine_size_kb=0:'
                       'detect_stack_use_after_return=0')
    with server.accept()[0] as sock:
        ground, big = End(sock.fileno()), [traffic.v2(110, b'x' * 200, 84)] * 100
        connected(vehicle, ground)
        flood(1000)
        before = resident()
        flood(10000)
        assert resident() < before + 256
        assert set(iter(lambda: ground.receive(1), None)) == set(big)
        reaches(vehicle, ground)


def test_a_serial_port_is_noisy_and_goes_away():
    vehicle, ground, air = plug_in(), UdpEnd(), Air()
    proxy = Proxy('./tty,57600', air.endpoints[0])
    Proxy(ground.endpoint, air.endpoints[1])
    connected(vehicle, ground)
    carries(ground, vehicle, traffic.oddities())
    # The stray bytes promise a long frame that never comes.
    vehicle.send([b'\xfe\xff' + FRAMES[0]])
    assert ground.receive() == FRAMES[0]

    os.remove('tty')
    os.close(vehicle.fd)
    proxy.says('trying again')
    vehicle = plug_in()
    proxy.says('57600 is back')
    carries(vehicle, ground, FRAMES)
    os.close(vehicle.fd)


def test_a_serial_radio():
    radio, vehicle, ground, server = plug_in(), UdpEnd(), UdpEnd(), bound(socket.SOCK_STREAM)
    server.listen()
    Proxy(vehicle.endpoint, './tty:57600')
    Proxy(ground.endpoint, f'tcp:127.0.0.1:{server.getsockname()[1]}')
    with server.accept()[0] as sock:
        pumps = [subprocess.Popen('cat', stdin=a, stdout=b, stderr=subprocess.DEVNULL)
                 for a, b in ((radio.fd, sock), (sock, radio.fd))]
    cleanups.extend(pump.kill for pump in pumps)
    os.close(radio.fd)
    connected(vehicle, ground)
    carries(vehicle, ground, traffic.oddities())
    carries(ground, vehicle, FRAMES)
