# SPDX-License-Identifier: GPL-2.0-only
"""What lwcrypt mavlink proxy does with the ports, programs and radios around it."""

import fcntl
import os
import socket
import struct
import termios
import time

import traffic
from rig import (PATIENCE, Air, Link, Proxy, UdpEnd, bound, carries, connected, free_port,
                 need_namespaces, plug_in, tcp_program, wait_for)

LOOPBACK_BROADCAST = '127.255.255.255'
FRAMES = traffic.telemetry(40, 60)
TIOCGEXCL, TCGETS2 = 0x80045440, 0x802c542a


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


def test_a_port_takes_any_baud_rate_and_keeps_its_flow_control():
    port = plug_in()
    for setting, baud, flow in (('420000', 420000, 0), ('57600,rtscts', 57600, termios.CRTSCTS),
                                ('250000', 250000, termios.CRTSCTS)):
        proxy = Proxy(UdpEnd().endpoint, f'./tty,{setting}')
        wait_for('the rate', lambda: struct.unpack('36xII', fcntl.ioctl(
            port.slave, TCGETS2, bytes(44))) == (baud, baud))
        assert termios.tcgetattr(port.slave)[2] & termios.CRTSCTS == flow
        assert port.receive()
        proxy.stop()


def test_udpout_sends_to_a_broadcast_address():
    def listener(host, port):
        sock = bound(host=host, port=port)
        sock.settimeout(PATIENCE)
        return sock

    port, vehicle, secure = free_port(), UdpEnd(), free_port()
    everyone, ground = listener(LOOPBACK_BROADCAST, port), listener('127.0.0.5', port)
    Proxy(vehicle.endpoint, f'udpout:{LOOPBACK_BROADCAST}:{secure}')
    Proxy(f'udpout:{LOOPBACK_BROADCAST}:{port}', f'udpin:0.0.0.0:{secure}').says('link is up')
    for frame in FRAMES[:2]:
        vehicle.send([frame])
        got, proxy_at = everyone.recvfrom(300)
        ground.sendto(FRAMES[2], proxy_at)
        assert (got, vehicle.receive()) == (frame, FRAMES[2])
    # A broadcast on PLAIN would reach the far end of SECURE.
    leaky = Proxy(f'udpout:{LOOPBACK_BROADCAST}:{port}', f'udpout:127.0.0.5:{port}')
    leaky.refuses(2, 'would leak')


def test_udpin_answers_from_the_address_that_was_called():
    for wildcard in ('0.0.0.0', '[::]'):
        vehicle, port, secure = UdpEnd(), free_port(), free_port()
        ground = UdpEnd(port, host='127.0.0.3')
        ground.sock.connect(('127.0.0.3', port))
        Proxy(vehicle.endpoint, f'udpout:127.0.0.2:{secure}')
        Proxy(f'udpin:{wildcard}:{port}', f'udpin:{wildcard}:{secure}').says('link is up')
        connected(vehicle, ground)


def test_replies_from_another_port_are_counted_and_announced():
    vehicle, air, called, other = UdpEnd(), Air(), bound(), bound()
    called.settimeout(PATIENCE)
    Proxy(vehicle.endpoint, air.endpoints[0])
    proxy = Proxy(f'udpout:127.0.0.1:{called.getsockname()[1]}', air.endpoints[1])
    proxy.says('link is up')
    vehicle.send(FRAMES[:1])
    address = called.recvfrom(300)[1]
    for sock, frame in zip((other, other, other, called), FRAMES):
        sock.sendto(frame, address)
    assert vehicle.receive() == FRAMES[3] and proxy.count('wrong_sender') == 3
    assert proxy.log().count(f'127.0.0.1 port {other.getsockname()[1]}') == 1


def test_frames_with_an_unknown_flag_are_counted_and_announced():
    def flagged(flags, more):
        body = bytes([9, flags, 0, 7, 1, 1]) + bytes(3 + more) + FRAMES[0][10:-2]
        return b'\xfd' + body + traffic.checksum(body + b'2') + bytes(13 * (flags & 1))

    link = Link()
    link.vehicle.send([b'\xfd\1\2noise' * 9])
    link.works(1)
    assert 'incompatib' not in link.proxies[0].log()
    link.vehicle.send([flagged(2, 3), flagged(3, 3) + flagged(0x80, 0)])
    link.works(2)
    assert link.proxies[0].count('unknown_flags') == 3
    assert link.proxies[0].log().count('incompatib') == 1


def test_a_host_name_is_looked_up_again_when_its_link_is_lost():
    def write(path, text):
        with open(path, 'w') as file:
            file.write(text)

    need_namespaces()
    write('nsswitch.conf', 'hosts: files\n')
    private = ['unshare', '-rm', 'sh', '-c', 'mount --bind hosts /etc/hosts && '
               'mount --bind nsswitch.conf /etc/nsswitch.conf && exec "$@"', 'sh']
    for call, listen, kind in (('udpout', 'udpin', socket.SOCK_DGRAM),
                               ('tcp', 'tcpin', socket.SOCK_STREAM)):
        vehicle, ground, port = UdpEnd(), UdpEnd(), free_port(kind)
        write('hosts', '127.0.0.2 ground\n')
        Proxy(vehicle.endpoint, f'{call}:ground:{port}', under=private)
        for host in ('127.0.0.2', '127.0.0.3'):
            proxy = Proxy(ground.endpoint, f'{listen}:{host}:{port}')
            connected(vehicle, ground)
            write('hosts', '127.0.0.3 ground\n')
            proxy.stop()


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


def test_a_stranger_cannot_slow_the_autopilot():
    vehicle, ground, stranger = UdpEnd(), UdpEnd(), UdpEnd()
    proxy = Proxy(vehicle.endpoint, stranger.endpoint)
    Proxy(ground.endpoint, f'udpout:127.0.0.1:{stranger.port}')
    connected(vehicle, ground)
    # A status would come within a second.
    for _ in range(15):
        stranger.send([traffic.radio_status(0)])
        assert vehicle.receive(0.1) is None
    assert proxy.count('unencrypted') == 15 and not vehicle.statuses
