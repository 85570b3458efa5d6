# SPDX-License-Identifier: GPL-2.0-only
"""What lwcrypt mavlink proxy does with the ports, programs and radios around it."""

import fcntl
import os
import socket
import time

import traffic
from harness import cleanups
from rig import (Air, End, Link, Proxy, UdpEnd, bound, carries, connected, free_port, plug_in,
                 reaches, wait_for)

FRAMES = traffic.telemetry(40, 60)
TIOCGEXCL = 0x80045440


def test_one_port_under_two_spellings_is_refused():
    plug_in()
    port = free_port()
    pairs = [('./tty,57600', './tty,115200'), ('./tty,57600', os.readlink('tty') + ':57600')]
    for listen, connect in (('udpin', 'udpout'), ('tcpin', 'tcp')):
        pairs += [(f'{listen}:0.0.0.0:{port}', f'{connect}:127.0.0.1:{port}'),
                  (f'{connect}:127.0.0.2:{port}', f'{listen}:[::]:{port}'),
                  (f'{listen}:127.0.0.1:{port}', f'{connect}:[::ffff:127.0.0.1]:{port}'),
                  (f'{connect}:127.0.0.1:{port}', f'{connect}:[::1]:{port}')]
    for pair in pairs:
        Proxy(*pair).refuses(2, 'one endpoint')
    Proxy(f'udpin:127.0.0.1:{port}', f'udpin:127.0.0.2:{port}').says('no link')


def test_a_serial_port_is_taken_exclusively():
    def exclusive():
        return fcntl.ioctl(port.slave, TIOCGEXCL, bytes(4)) != bytes(4)

    port = plug_in()
    first = Proxy(UdpEnd().endpoint, './tty,57600')
    assert port.receive() and exclusive()
    Proxy('./tty,9600', UdpEnd().endpoint).refuses(1, 'another program')
    first.stop()
    assert not exclusive()


def test_a_port_that_comes_back_as_the_other_one_is_not_opened():
    autopilot, _ = plug_in('plain'), plug_in('secure')
    proxy = Proxy('./plain,57600', './secure,57600')
    proxy.says('no link')
    os.remove('plain')
    os.symlink('secure', 'plain')
    os.close(autopilot.fd)
    proxy.says('one endpoint with the other side')
    assert '57600 is back' not in proxy.log()
    os.remove('plain')
    plug_in('plain')
    proxy.says('57600 is back')


def test_the_far_end_of_secure_cannot_become_a_program_on_plain():
    link = Link()
    link.air.socks[0].sendto(FRAMES[1], ('127.0.0.1', link.vehicle.port))
    link.proxies[0].says('at the other side too')
    link.works(1)
    assert all(frame[7] == 248 for frame in link.air.recorded[0])


def test_a_relay_that_joins_plain_to_secure_stops_the_proxy():
    radio, program = UdpEnd(), UdpEnd()
    proxy = Proxy(program.endpoint, f'udpout:127.0.0.1:{radio.sock.getsockname()[1]}')
    program.send([radio.receive()])
    proxy.refuses(2, 'came back on PLAIN')


def test_a_word_that_is_no_endpoint_is_not_shown():
    for word in ('sesame', 'open:sesame', 'udpin:sesame'):
        proxy = Proxy(word, UdpEnd().endpoint)
        proxy.refuses(2, 'PLAIN')
        assert 'sesame' not in proxy.log()


def tcp_program(port):
    sock = socket.socket()
    cleanups.append(sock.close)
    wait_for('the port', lambda: sock.connect_ex(('127.0.0.1', port)) == 0)
    return End(sock.fileno())


def serves_every_program(scheme, port, new_program):
    vehicle, air, programs = UdpEnd(), Air(), []
    Proxy(vehicle.endpoint, air.endpoints[0])
    proxy = Proxy(f'{scheme}:127.0.0.1:{port}', air.endpoints[1])
    programs.append(new_program(port))
    connected(vehicle, programs[0])
    programs += [new_program(port) for _ in range(15)]

    def all_speak():
        for program in programs:
            carries(program, vehicle, FRAMES[:1])

    all_speak()
    assert 'at most' not in proxy.log()
    for _ in range(2):
        new_program(port).send(FRAMES[1:2])
        proxy.says('at most 16 programs')
        assert scheme == 'tcpin' or vehicle.receive() == FRAMES[1]
    all_speak()
    vehicle.send(FRAMES)
    for program in programs:
        assert [program.receive() for _ in FRAMES] == FRAMES
    # The pieces of two programs' frames do not mix.
    for piece in (slice(9), slice(9, None)):
        for program, frame in zip(programs, FRAMES[2:4]):
            program.send([frame[piece]])
    assert {vehicle.receive(), vehicle.receive()} == set(FRAMES[2:4])
    assert proxy.log().count('at most') == 1


def test_every_udp_program_gets_every_frame():
    serves_every_program('udpin', free_port(), UdpEnd)


def test_every_tcp_program_gets_every_frame():
    serves_every_program('tcpin', free_port(socket.SOCK_STREAM), tcp_program)


def test_a_program_that_stalls_holds_up_no_other():
    vehicle, air, port = UdpEnd(), Air(), free_port(socket.SOCK_STREAM)
    Proxy(vehicle.endpoint, air.endpoints[0])
    proxy = Proxy(f'tcpin:127.0.0.1:{port}', air.endpoints[1])
    ground = tcp_program(port)
    connected(vehicle, ground)
    tcp_program(port)
    big = [traffic.v2(110, b'x' * 200, 84)] * 50
    wait_for('drops', lambda: carries(vehicle, ground, big) or 'too slow' in proxy.log())
    carries(vehicle, ground, big)
    assert proxy.count('overflowed') and proxy.log().count('too slow') == 1


def test_the_link_crosses_a_router():
    vehicle, ground, air = UdpEnd(), UdpEnd(system=255), Air(routes=True)
    proxies = [Proxy(vehicle.endpoint, air.endpoints[0]), Proxy(ground.endpoint, air.endpoints[1])]
    for proxy in proxies:
        connected(vehicle, ground)
        carries(vehicle, ground, FRAMES)
        proxy.says('the link is up')
        proxy.restart()
    connected(vehicle, ground)


def test_a_proxy_without_a_link_says_what_it_hears():
    def advised():
        for radio, proxy, (text, sent) in zip(radios, proxies, cases):
            hello, address = radio.recvfrom(2000)
            radio.sendto(hello if sent is None else sent, address)
        return all(text in proxy.log() for proxy, (text, _) in zip(proxies, cases))

    cases = (('brought nothing', b''), ('baud rate', b'noise'), ('our own frames', None),
             ("radio's status", traffic.radio_status(100)), ('only unencrypted', FRAMES[0]))
    radios = [bound() for _ in cases]
    proxies = [Proxy(UdpEnd().endpoint, f'udpout:127.0.0.1:{r.getsockname()[1]}') for r in radios]
    wait_for('advice', advised)


def test_a_radio_can_slow_the_autopilot_and_do_no_more():
    def told(txbuf):
        link.air.inject(0, [traffic.radio_status(n) for n in (100, txbuf, 255)] * 5)
        assert link.vehicle.receive(0.1) is None
        return any(status[12] == min(txbuf, 100) for status in link.vehicle.statuses)

    link, began = Link(), time.monotonic()
    for txbuf in (200, 13):
        wait_for('a status', lambda: told(txbuf))
    for number, status in enumerate(link.vehicle.statuses):
        payload = bytes([0, 0, 0, 0, 255, 0, status[12], 255, 255])
        assert status == traffic.v1(109, payload, 185, bytes([number]) + b'3D')
    assert len(link.vehicle.statuses) <= time.monotonic() - began + 2
    link.works(1)


def test_an_overloaded_line_is_announced_and_slows_the_autopilot():
    def slowed():
        link.vehicle.send(FRAMES[1:4])
        link.vehicle.receive(0)
        return any(status[12] < 20 for status in link.vehicle.statuses)

    link = Link()
    link.air.change[0] = lambda frame: time.sleep(len(frame) / 2000) or [frame]
    wait_for('a status', slowed)
    link.air.change[0] = lambda frame: [frame]
    reaches(link.vehicle, link.ground)
    assert link.proxies[0].count('overflowed') and link.proxies[0].log().count('too slow') == 1
