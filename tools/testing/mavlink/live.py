# SPDX-License-Identifier: GPL-2.0-only
"""lwcrypt mavlink proxy."""

import os
import re
import select
import socket
import subprocess

import reference
import traffic
from harness import CIPHERS, KEY, cleanups
from rig import (PATIENCE, Air, End, Link, Proxy, UdpEnd, bound, carries, connected, free_port,
                 plug_in, wait_for)

FRAMES = traffic.telemetry(100, 50)


def data_in(frames):
    """The records with frames in them."""
    return [frame for frame in frames if frame[7] == 248 and frame[10] & 15 == reference.FRAMES and
            len(reference.unwrap(frame)[1]) > 10]


def one_by_one(link, frames):
    """So that each has a record of its own."""
    for frame in frames:
        carries(link.vehicle, link.ground, [frame])
        carries(link.ground, link.vehicle, [frame])


def test_every_cipher_carries_every_kind_of_frame():
    for cipher in CIPHERS:
        link = Link('--cipher', cipher)
        carries(link.vehicle, link.ground, traffic.oddities())
        link.works(1)
        assert link.proxies[0].log().count('for research') == (cipher not in CIPHERS[:3])


def next_of(kind, radio):
    return next(frame for frame in iter(radio.receive, None) if frame[10] & 15 == kind)


def links_as_the_manual_says(proxy, end, radio, ours, theirs):
    def send(plain, rest=0):
        label = bytes([reference.FRAMES | reference.HEARD, rest, 241, 242])
        radio.send([ours.record(next(numbers), label, plain)])

    frames = [traffic.heartbeat(n) for n in (254, 255, 256, 9)]
    numbers, packed = iter(range(1 << 16)), reference.entries(frames, 50)
    wait_for('the link', lambda: send(b'') or 'link is up' in proxy.log())
    end.send([b''.join(frames)])
    sealed = next(frame for frame in iter(radio.receive, None) if data_in([frame]))
    label, body = reference.unwrap(sealed)
    assert sealed == theirs.record(int.from_bytes(body[:2], 'little'), label, packed)
    send(packed[:-3])
    send(packed[-3:] + packed, rest=3)
    assert [end.receive() for _ in range(8)] == frames * 2


def test_a_second_implementation_can_begin():
    end, radio, initiator = UdpEnd(), UdpEnd(), reference.Initiator(KEY)
    proxy = Proxy(end.endpoint, radio.endpoint)
    wait_for('a reply', lambda: radio.send([initiator.hello]) or radio.readable(0.2))
    links_as_the_manual_says(proxy, end, radio, *initiator.finish(next_of(reference.REPLY, radio)))


def test_a_second_implementation_can_answer():
    end, sock = UdpEnd(), bound()
    proxy = Proxy(end.endpoint, f'udpout:127.0.0.1:{sock.getsockname()[1]}')
    sock.settimeout(PATIENCE)
    sock.connect(sock.recvfrom(1, socket.MSG_PEEK)[1])
    radio = End(sock.fileno())
    reply, theirs, ours = reference.respond(KEY, next_of(reference.HELLO, radio))
    radio.send([reply])
    next_of(reference.FRAMES, radio)
    assert 'link is up' not in proxy.log()
    links_as_the_manual_says(proxy, end, radio, ours, theirs)


def test_a_peer_of_another_release_is_told_apart():
    def hello(version):
        return reference.wrap(bytes([reference.HELLO, 0, 241, 242]), bytes(range(57)), version)

    for version, text in ((1, 'upgrade lwcrypt at the other end'), (3, 'at this end')):
        radio = UdpEnd()
        proxy = Proxy(UdpEnd().endpoint, radio.endpoint)
        # Our own HELLO lets the other end say its part.
        wait_for('a HELLO', lambda: radio.send([hello(version)]) or radio.readable(0.2))
        assert radio.receive()[10:12] == bytes([reference.HELLO, 0xc2])
        proxy.says(text)

    # An older proxy that listens speaks only when it cannot open a record of its own format.
    older = bound()
    older.settimeout(PATIENCE)
    proxy = Proxy(UdpEnd().endpoint, f'udpout:127.0.0.1:{older.getsockname()[1]}')
    wait_for('a probe', lambda: any(f[10:12] == b'\4\xc1' for f in traffic.split(older.recv(999))))
    older.sendto(hello(1), older.recvfrom(999)[1])
    proxy.says('upgrade lwcrypt at the other end')


def test_forged_reflected_replayed_and_plain_frames_are_dropped_and_counted():
    link = Link()
    one_by_one(link, FRAMES[:5])
    down, up = (data_in(frames)[-5:] for frames in link.air.recorded)
    forged = [traffic.reseal(f, f[10:20] + bytes([f[20] ^ 1]) + f[21:-2]) for f in down]
    link.air.inject(1, forged + up + down + FRAMES[:5])
    link.works(2)
    for name in ('forged', 'reflected', 'replayed', 'unencrypted'):
        link.proxies[1].counted(name, 5)


def test_a_restart_resumes_and_admits_no_recording():
    link = Link()
    for side in (1, 0):
        one_by_one(link, FRAMES[:20])
        old = list(link.air.recorded[1 - side])
        link.proxies[side].restart()
        connected(link.vehicle, link.ground)
        before = len(data_in(link.air.recorded[1 - side]))
        link.air.inject(side, old * 3)
        one_by_one(link, FRAMES[20:40])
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
            one_by_one(link, same)
            link.proxies[0].restart()
            connected(link.vehicle, link.ground)
        bodies += [reference.unwrap(f)[1] for frames in link.air.recorded for f in frames]
    pieces = [body[at:at + 8] for body in bodies if len(body) == 49 for at in range(9, 41, 8)]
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
    for at in range(0, 40, 4):
        for n in range(at, at + 4):
            link.vehicle.send(FRAMES[n:n + 1])
            wait_for('its record', lambda: len(held) > n)
        assert [link.ground.receive(), link.ground.receive()] == [FRAMES[at + 3], FRAMES[at]]


def test_a_frame_in_two_records_is_joined_in_either_order():
    link, held, big = Link(), [], traffic.v2(131, bytes(range(255)), 223)

    def swap(frame):
        held.extend(data_in([frame]))
        return [frame] if not data_in([frame]) else held[::-1] * (len(held) == 2)

    link.air.change[0] = swap
    carries(link.vehicle, link.ground, [big])
    assert len(held) == 2


def test_telemetry_goes_on_when_only_the_uplink_is_lost():
    link = Link()
    link.proxies[0].says('the link is up')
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


def test_three_proxies_on_one_channel_say_so():
    def relay():
        for sock in select.select(socks, [], [], 0)[0]:
            datagram, peers[sock] = sock.recvfrom(2000)
            for other in set(peers) - {sock}:
                other.sendto(datagram, peers[other])

    def join():
        socks.append(bound())
        proxies.append(Proxy(UdpEnd().endpoint, f'udpout:127.0.0.1:{socks[-1].getsockname()[1]}'))

    def all_end_with(text):
        def said(proxy):
            return text in re.findall('the link is .*|more than two.*', 'the link is ?\n' +
                                      proxy.log())[-1]
        wait_for(text, lambda: relay() or all(map(said, proxies)))

    socks, peers, proxies = [], {}, []
    join()
    join()
    all_end_with('is up')
    join()
    all_end_with('more than two proxies')
    assert 'is up' not in proxies[2].log()
    proxies.pop().stop()
    all_end_with('is up')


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
    Proxy(vehicle.endpoint, './tty:3000000')
    Proxy(ground.endpoint, f'tcp:127.0.0.1:{server.getsockname()[1]}')
    with server.accept()[0] as sock:
        pumps = [subprocess.Popen('cat', stdin=a, stdout=b, stderr=subprocess.DEVNULL)
                 for a, b in ((radio.fd, sock), (sock, radio.fd))]
    cleanups.extend(pump.kill for pump in pumps)
    os.close(radio.fd)
    connected(vehicle, ground)
    carries(vehicle, ground, traffic.oddities())
    carries(ground, vehicle, FRAMES)
