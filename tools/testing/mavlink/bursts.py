# SPDX-License-Identifier: GPL-2.0-only
"""Real proxies, with more frames at once than the next hop takes."""

import os
import select
import socket
import subprocess
import termios
import threading

import traffic
from harness import cleanups
from rig import (PATIENCE, Air, End, Link, Proxy, UdpEnd, bound, connected, free_port,
                 need_namespaces, plug_in, reaches, tcp_program, wait_for)

BLOCKS = [traffic.v2(131, bytes([n]) * 255, 223, bytes([n, 1, 1])) for n in range(256)]


def over_tcp(listen='tcpin', call='tcp'):
    """Two programs on TCP, and the proxies between them."""
    near, far = (free_port(socket.SOCK_STREAM) for _ in range(2))
    secure = free_port(socket.SOCK_STREAM if call == 'tcp' else socket.SOCK_DGRAM)
    proxies = [Proxy(f'tcpin:127.0.0.1:{far}', f'{listen}:127.0.0.1:{secure}'),
               Proxy(f'tcpin:127.0.0.1:{near}', f'{call}:127.0.0.1:{secure}')]
    vehicle, ground = tcp_program(near), tcp_program(far)
    connected(vehicle, ground)
    return vehicle, ground, proxies


def a_log_at_once(frames):
    for secure in (('tcpin', 'tcp'), ('udpin', 'udpout')):
        vehicle, ground, _ = over_tcp(*secure)
        threading.Thread(target=vehicle.send, args=([b''.join(frames)],), daemon=True).start()
        for number, frame in enumerate(frames):
            assert ground.receive() == frame, number


def test_a_log_at_once_arrives_whole():
    a_log_at_once(traffic.flight(3800))


def test_a_real_log_at_once_arrives_whole():
    for _, frames in traffic.long_logs():
        a_log_at_once(frames[:3412])


def test_a_stream_is_not_read_until_the_far_program_reads():
    vehicle, ground, proxies = over_tcp()
    block, sent = b''.join(BLOCKS), 0
    os.set_blocking(vehicle.fd, False)
    # For longer than a silent peer counts as being there.
    while select.select([], [vehicle.fd], [], 2.5)[1]:
        sent += os.write(vehicle.fd, block[sent % len(block):])
        assert sent < 100 << 20, 'the proxies take all that comes'
    for number in range(sent // len(BLOCKS[0])):
        assert ground.receive() == BLOCKS[number % 256]
    assert not any('too slow' in proxy.log() or 'down' in proxy.log() for proxy in proxies)


def test_parameters_wait_for_a_serial_port():
    vehicle, ground, air, frames = plug_in(), UdpEnd(), Air(), traffic.parameters(1000, 23)
    proxies = [Proxy('./tty,115200', air.endpoints[0]), Proxy(ground.endpoint, air.endpoints[1])]
    connected(vehicle, ground)
    for at in range(0, 1000, 100):
        ground.send(frames[at:at + 100])
        proxies[0].counted('opened', at + 100)
    # Long enough for the proxy to find the port overloaded.
    assert ground.receive(1) is None
    assert all(vehicle.receive() == frame for frame in frames)


def test_datagrams_wait_up_to_the_stated_size():
    server, vehicle, air = bound(socket.SOCK_STREAM), UdpEnd(), Air()
    server.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    server.listen()
    server.settimeout(PATIENCE)
    Proxy(vehicle.endpoint, air.endpoints[0])
    proxy = Proxy(f'tcp:127.0.0.1:{server.getsockname()[1]}', air.endpoints[1])
    sock = server.accept()[0]
    cleanups.append(sock.close)
    ground, sent = End(sock.fileno()), 0
    connected(vehicle, ground)
    before, dropped = proxy.count('opened'), proxy.count('overflowed')
    while 'too slow' not in proxy.log():
        vehicle.send([b''.join(BLOCKS[:128]), b''.join(BLOCKS[128:])])
        sent += 256
        proxy.counted('opened', before + sent)
    kept = sent - (proxy.count('overflowed') - dropped)
    assert 2 << 20 < kept * len(BLOCKS[0]) < 2.2 * 2**20 and proxy.log().count('too slow') == 1
    assert all(ground.receive() == BLOCKS[n % 256] for n in range(sent - 256))
    list(iter(lambda: ground.receive(0.2), None))
    reaches(vehicle, ground)


def test_an_overloaded_line_is_announced_and_slows_the_autopilot():
    def slowed():
        link.vehicle.send(traffic.flight(10))
        link.vehicle.receive(0.02)
        return any(status[12] < 20 for status in link.vehicle.statuses)

    link = Link('--rate', '2000')
    wait_for('a status', slowed)
    assert link.proxies[0].count('overflowed') and link.proxies[0].log().count('too slow') == 1


def test_a_command_is_not_kept_for_a_link_to_come():
    vehicle, ground, port = UdpEnd(), UdpEnd(), free_port(socket.SOCK_STREAM)
    proxy = Proxy(ground.endpoint, f'tcpin:127.0.0.1:{port}')
    proxy.says('no link')
    for _ in range(2):
        before = proxy.count('no_session')
        ground.send([traffic.v2(76, bytes(33), 152)])
        proxy.counted('no_session', before + 1)
        far = Proxy(vehicle.endpoint, f'tcp:127.0.0.1:{port}')
        wait_for('the link', lambda: vehicle.send([traffic.heartbeat(0)]) or ground.receive(0.1))
        ground.send([traffic.heartbeat(1)])
        assert vehicle.receive() == traffic.heartbeat(1)
        far.stop()
        proxy.says('closed by the other side')
        list(iter(lambda: ground.receive(0.1), None))


def test_a_port_that_is_held_up_does_not_keep_a_command_through_an_outage():
    vehicle, ground, radios = UdpEnd(), UdpEnd(), [plug_in('near'), plug_in('far')]
    proxy = Proxy(ground.endpoint, './near,57600')
    Proxy(vehicle.endpoint, './far,57600')
    for source, sink in (radios, radios[::-1]):
        cleanups.append(subprocess.Popen('cat', stdin=source.fd, stdout=sink.fd).kill)
    connected(vehicle, ground)
    proxy.says('the link is up')
    termios.tcflow(radios[0].slave, termios.TCOOFF)
    ground.send([traffic.v2(76, bytes(33), 152)])
    proxy.says('the link is down')
    assert vehicle.receive(2) is None
    # However busy the machine is, the proxy has now looked at its port again.
    assert proxy.count('sealed') and proxy.count('sealed')
    termios.tcflow(radios[0].slave, termios.TCOON)
    wait_for('the link', lambda: ground.send([traffic.heartbeat(1)]) or vehicle.readable(0.1))
    assert vehicle.receive() == traffic.heartbeat(1)


def test_tcp_does_not_keep_a_command_through_an_outage():
    def network(state):
        subprocess.run([*inside, 'ip', 'link', 'set', 'lo', state], check=True)

    need_namespaces()
    holder = subprocess.Popen(['unshare', '-rn', 'sh', '-c', 'echo; exec cat'],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    cleanups.append(holder.kill)
    holder.stdout.readline()
    inside = ['nsenter', '--preserve-credentials', '-U', '-n', '-t', str(holder.pid)]
    network('up')
    vehicle, ground = plug_in('vehicle'), plug_in('ground')
    Proxy('./vehicle,57600', 'tcpin:127.0.0.1:5760', under=inside)
    Proxy('./ground,57600', 'tcp:127.0.0.1:5760', under=inside)
    connected(vehicle, ground)
    network('down')
    ground.send([traffic.v2(76, bytes(33), 152)])
    # A program's connection would be kept for 10 s.
    assert vehicle.receive(5) is None
    network('up')
    wait_for('the link', lambda: ground.send([traffic.heartbeat(1)]) or vehicle.readable(0.1))
    assert vehicle.receive() == traffic.heartbeat(1)
