# SPDX-License-Identifier: GPL-2.0-only
"""lwcrypt mavlink seal and open."""

import gzip
import itertools
import os
import random
import signal
import subprocess

import reference
import traffic
from harness import CIPHERS, KEY, cleanups, counts, run
from rig import wait_for

HERE = os.path.dirname(os.path.abspath(__file__))
FRAMES = traffic.telemetry(600)


def seal(frames, *options, status=0):
    result = run('seal', b''.join(frames), *options)
    assert result.returncode == status, result.stderr
    return traffic.split(result.stdout)


def opens(sealed, frames, status=0, says=b'', **want):
    result = run('open', b''.join(sealed))
    assert result.stdout == b''.join(frames), (len(result.stdout), result.stderr)
    assert result.returncode == status and says in result.stderr, result.stderr
    for name, number in want.items():
        assert counts(result.stderr.decode())[name] == number, result.stderr


def read(path):
    with open(path, 'rb') as file:
        return file.read()


def test_every_cipher_returns_every_kind_of_frame():
    frames = traffic.oddities()
    for number, cipher in enumerate(CIPHERS):
        result = run('seal', b''.join(frames), '--cipher', cipher)
        assert result.stderr.count(b'\n') == result.stderr.count(b'for research') == (number > 2)
        opens([result.stdout], frames)


def test_files_of_format_1_still_open():
    for cipher in CIPHERS:
        opens([read(f'{HERE}/v1/{cipher}.bin')], [read(f'{HERE}/v1/plain.bin')])


def test_the_manual_is_enough_to_make_the_same_bytes():
    frames = [traffic.heartbeat(n) for n in range(250)]
    for cipher in ('chacha20-poly1305', 'aes'):
        header, *sealed, _ = seal(frames, '--cipher', cipher)
        channel = reference.file_channel(KEY, header)
        assert sealed == [channel.seal(n, frame, 50) for n, frame in enumerate(frames)]


def test_node_mavlink_accepts_the_sealed_stream():
    def parse(frames):
        output = subprocess.check_output(['node', f'{HERE}/parse.js'], input=b''.join(frames))
        return [int(word) for word in output.split()]

    sealed = seal(traffic.oddities() + FRAMES)
    assert parse(sealed) == [len(sealed), 0]
    assert parse([sealed[0][:-1] + bytes([sealed[0][-1] ^ 1])]) == [0, 0]
    assert parse(seal(FRAMES, '--clear-heartbeat'))[1] == len(FRAMES) // 20


def test_no_parser_can_find_a_frame_in_ciphertext():
    for frame in seal(traffic.oddities()):
        assert frame[7:10] == b'\xf8\0\0' and not set(frame[10:-2]) & {0xfd, 0xfe}


def test_relays_may_trim_and_pad_zeros():
    frames = traffic.oddities()
    sealed = seal(frames)
    opens([traffic.reseal(f, f[10:-2].rstrip(b'\0')) for f in sealed], frames)
    opens([traffic.reseal(f, f[10:-2].ljust(254, b'\0')) for f in sealed], frames)


def test_no_keystream_repeats():
    same = [traffic.v2(1, bytes(64), 1)] * 300
    for cipher in CIPHERS:
        sealed = seal(same, '--cipher', cipher) + seal(same, '--cipher', cipher)
        bodies = [reference.unwrap(f)[1] for f in sealed if f[10] == reference.V2]
        pieces = [body[at:at + 8] for body in bodies for at in range(2, 66, 8)]
        assert len(set(pieces)) == len(pieces) == 600 * 8


def test_every_altered_byte_is_caught():
    for cipher in CIPHERS:
        header, target, other, _ = seal(FRAMES[:2], '--cipher', cipher)
        altered = []
        for at in (4, 5, 6, *range(10, len(target) - 2)):
            copy = bytearray(target)
            copy[at] ^= 2
            altered.append(traffic.reseal(bytes(copy), bytes(copy[10:-2])))
        opens([header, *altered, other], FRAMES[1:2], 1)


def test_replayed_foreign_and_plain_frames_are_counted():
    sealed = seal(FRAMES)
    opens(sealed + sealed[1:4] + seal(FRAMES)[1:3] + FRAMES[:5], FRAMES, 1,
          replayed=3, forged=2, unencrypted=5)


def test_loss_and_reordering_cost_only_what_is_lost():
    frames = traffic.telemetry(3000) + [traffic.v2(110, bytes([n]) * 255, 84) for n in range(8)]
    sealed = seal(frames)
    opens(sealed[4:], frames[3:], 1, b'3 records')
    random.Random(1).shuffle(sealed)
    result = run('open', b''.join(sealed))
    assert sorted(traffic.split(result.stdout)) == sorted(frames) and result.returncode == 1


def test_a_file_that_is_empty_cut_thinned_or_reversed_fails():
    sealed = seal(FRAMES)
    opens([], [], 1, b'empty')
    for count, frames in ((1, 0), (50, 49), (257, 256), (258, 256), (len(sealed) - 1, 600)):
        opens(sealed[:count], FRAMES[:frames], 1, b'cut short')
    opens(sealed[:258] + sealed, FRAMES, 1)
    opens(sealed[:258] + seal(FRAMES), FRAMES[:256] + FRAMES, 1, b'cut short')
    opens(sealed[:9] + sealed[10:], FRAMES[:8] + FRAMES[9:], 1, b'missing')
    opens(sealed[:-2] + sealed[-1:], FRAMES[:-1], 1, b'missing')
    opens(sealed[::-1], FRAMES[::-1], 1, b'out of order')
    for count in (0, 256):
        opens(seal(FRAMES[:count]), FRAMES[:count])


def test_what_does_not_belong_in_a_whole_file_is_named():
    sealed = seal(FRAMES)
    for extra in (b'junk', FRAMES[1], sealed[1], seal(FRAMES)[1]):
        opens([*sealed, extra], FRAMES, 1, b'left out')


def test_the_end_cannot_be_forged():
    *start, header = seal(FRAMES)[:258]
    for ending in (reference.END_UNSAID, reference.END_HERE):
        forged = traffic.v2(248, header[10:-2], 8, bytes([ending]) + header[5:7])
        opens([*start, forged], FRAMES[:256], 1, b'cut short', forged=1)


def test_files_that_do_not_mark_their_end_open_but_are_checked():
    frames = [traffic.heartbeat(n) for n in range(300)]
    sealed = reference.first_release_file(KEY, frames)
    opens(sealed, frames)
    opens(sealed[:258], frames[:256], 0, b'may be cut short')
    opens(sealed[:1], [], 1, b'cut short')
    opens(sealed[:-1], frames, 1, b'cut short')
    opens(sealed[::-1], frames[::-1], 1, b'out of order')


def test_a_number_that_the_sender_skipped_is_not_missing():
    frame = traffic.v2(110, bytes(range(223)), 84)
    channel = reference.file_channel(KEY, reference.header(KEY, 0))
    plain = b'\x54\x6e' + frame[10:-2]
    halves = [channel.record(number, bytes([reference.V2 | flag]) + frame[4:7], half)
              for number, flag, half in ((1, 0x10, plain[:112]), (2, 0x20, plain[112:]))]
    opens([reference.header(KEY, 0), *halves, reference.header(KEY, 3)], [frame])


def test_numbers_past_16_bits_and_joined_files():
    frames = FRAMES * 120
    sealed = seal(frames)
    opens(sealed + seal(FRAMES, '--cipher', 'aes'), frames + FRAMES)
    opens(sealed[:11] + sealed[-11:], frames[:10] + frames[-10:], 1)


def test_noise_costs_only_the_frames_that_it_hits():
    rng = random.Random(3)

    def noisy(frames):
        return [rng.choice([b'\xfd', b'\xfe\xff', b'\xfd\x20\0', rng.randbytes(9), frame[:-3]]) +
                frame if n % 3 == 2 else frame for n, frame in enumerate(frames)]

    opens(noisy(seal(FRAMES)), FRAMES, 1)
    frames = FRAMES + traffic.SIGNED * 10
    opens(seal(noisy(frames), status=1), frames)


def test_a_cut_frame_whose_checksum_fits_by_chance_swallows_nothing():
    header, first, *rest = seal(FRAMES[:3])
    # Its last two bytes are the length and flags of the frame behind it.
    cuts = (traffic.reseal(first, first[10:-5] + n.to_bytes(2, 'big') + first[:1])
            for n in range(1 << 16))
    cut = next(frame for frame in cuts if frame[-3:] == first[:3])[:-3]
    opens([header, cut, first, *rest], FRAMES[:3], 1)


def test_a_clear_heartbeat_is_still_authenticated():
    sealed = seal(FRAMES, '--clear-heartbeat')
    assert [f for f in sealed if f[7] != 248] == FRAMES[::20]
    opens(sealed, FRAMES)
    opens([traffic.heartbeat(7) if f == FRAMES[20] else f for f in sealed], FRAMES, 1,
          unencrypted=1)


def test_a_tlog_keeps_its_times():
    log = traffic.tlog(FRAMES + traffic.oddities())
    sealed = run('seal', log).stdout
    assert all(entry[15] == 248 for entry in traffic.split(sealed, 8))
    opens([sealed], [log])


def test_a_time_stamp_is_not_taken_for_a_frame_with_an_unknown_flag():
    # From the 0xfd on, one of these stamps and the frame behind it have a checksum that fits.
    stamps = [bytes([0, 0, 0, 0, 0xfd, 13, 2, last]) for last in range(256)]
    log = traffic.tlog(FRAMES) + b''.join(stamp + traffic.heartbeat(1) for stamp in stamps)
    result = run('seal', log)
    assert result.returncode == 0 and not result.stderr, result.stderr


def test_a_tlog_keeps_its_times_behind_junk():
    log = traffic.tlog(FRAMES)
    for junk in (b'boot', bytes(4096), b'boot text\r\n' * 250, bytes(65500), bytes(300000)):
        result = run('seal', junk + log)
        assert result.returncode == (len(junk) > 576) and b'%d bytes' % len(junk) in result.stderr
        opens([result.stdout], [log])
        opens([junk, result.stdout], [log], 1)


def test_a_tlog_joined_to_a_raw_stream_is_refused():
    for stamped, bare in ((FRAMES, FRAMES[:9]), (FRAMES[:9], FRAMES), (FRAMES[:1], FRAMES[:1])):
        log, raw = traffic.tlog(stamped), b''.join(bare)
        parts = {run('seal', log).stdout: (log, stamped), run('seal', raw).stdout: (raw, bare)}
        for first, second in itertools.permutations(parts):
            result = run('open', first + second)
            assert result.returncode == 1 and b'open the two apart' in result.stderr
            assert result.stdout in (b'', parts[first][0])
            frames = parts[first][1] + parts[second][1]
            assert run('open', first + second, '--raw').stdout == b''.join(frames)
    result = run('seal', traffic.tlog(FRAMES) + b''.join(FRAMES[:9]))
    assert result.returncode == 1 and b'no time stamp' in result.stderr
    empty = run('seal', b'').stdout
    opens([run('seal', log).stdout, empty, empty], [log])


def test_seal_succeeds_only_if_nearly_all_will_come_back():
    noise = random.Random(4).randbytes(500000)
    for data in (noise, gzip.compress(traffic.tlog([traffic.heartbeat(n) for n in range(9000)]))):
        result = run('seal', data)
        assert (result.returncode, result.stdout) == (1, b'') and b'not MAVLink' in result.stderr
    for data, *options in ((noise, '--raw'), (traffic.tlog(FRAMES), '--raw'),
                           (b''.join(FRAMES) + noise,), (FRAMES[0] + noise[:300],)):
        result = run('seal', data, *options)
        assert result.returncode == 1 and b'will not come back' in result.stderr
    opens(seal([FRAMES[0][5:], *FRAMES, FRAMES[0][:9]]), FRAMES)


def test_a_signal_ends_a_live_log_whole():
    def catches_signals():
        caught = read(f'/proc/{process.pid}/status').split(b'SigCgt:')[1].split()[0]
        return int(caught, 16) >> signal.SIGTERM - 1 & 1

    for log in (traffic.tlog(FRAMES[:3]), b'boot' + traffic.tlog(FRAMES[:2]), b''.join(FRAMES)):
        process = subprocess.Popen(['lwcrypt', 'mavlink', 'seal', '--key', 'key'], bufsize=0,
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        cleanups.append(process.kill)
        wait_for('a handler of SIGTERM', catches_signals)
        process.stdin.write(log)
        process.terminate()
        opens([process.stdout.read()], [log.removeprefix(b'boot')])
        assert process.wait() == -signal.SIGTERM


def test_a_repeated_signal_does_not_cut_the_log():
    def pending():
        status = read(f'/proc/{process.pid}/status')
        return int(status.split(b'ShdPnd:')[1].split()[0], 16)

    frames = FRAMES * 4
    with open('log', 'wb') as file:
        file.write(b''.join(frames))
    # Sealed, these overfill the pipe, so both signals come before the end is written.
    with open('log', 'rb') as log:
        process = subprocess.Popen(['lwcrypt', 'mavlink', 'seal', '--key', 'key'], bufsize=0,
                                   pipesize=4096, stdin=log, stdout=subprocess.PIPE)
    cleanups.append(process.kill)
    start = process.stdout.read(1)
    for _ in range(2):
        process.terminate()
        wait_for('the signal to arrive', lambda: process.poll() or not pending())
    opens([start, process.stdout.read()], frames)
    assert process.wait() == -signal.SIGTERM


def test_no_output_is_the_input_or_the_key():
    with open('log', 'wb') as file:
        file.write(b''.join(FRAMES))
    for verb, output in itertools.product(('seal', 'open'), ('log', 'key')):
        before = read(output)
        with open('log', 'rb') as source, open(output, 'ab') as sink:
            # Without the guard, seal would feed on its own output until the disk is full.
            command = ['prlimit', '--fsize=1000000', 'lwcrypt', 'mavlink', verb, '--key', 'key']
            result = subprocess.run(command, stdin=source, stdout=sink, stderr=subprocess.PIPE)
        assert result.returncode and b'output' in result.stderr and read(output) == before


def test_real_logs():
    for path in traffic.real_paths():
        log = read(path)
        sealing = run('seal', log)
        sealed, result = sealing.stdout, run('open', sealing.stdout)
        # A log may be cut at either end.
        assert sealing.returncode == result.returncode == 0 and len(result.stdout) > len(log) - 280
        assert result.stdout in log
        frames = traffic.split(result.stdout, 8 * path.endswith('.tlog'))
        assert len(sealed) - len(result.stdout) <= 24 * len(frames)


def test_mistakes_are_named():
    def refused(result, status, text):
        assert (result.returncode, result.stdout) == (status, b''), result
        assert text in result.stderr.decode(), result.stderr

    sealed = seal(FRAMES)
    later = [traffic.reseal(f, f[10:11] + b'\xc2' + f[12:-2]) for f in sealed]
    refused(run('open', b''.join(sealed), key='other'), 1, 'wrong key')
    refused(run('open', b''.join(sealed), '--cipher', 'aes'), 1, 'wrong cipher')
    refused(run('open', b''.join(sealed[1:9])), 1, 'no header')
    refused(run('open', b''.join(later)), 1, 'format 2')
    refused(run('open', b''.join(FRAMES)), 1, 'not sealed')
    refused(run('seal', b'hello'), 1, 'not MAVLink')
    refused(run('seal', b'', '--cipher', 'none'), 2, 'unknown cipher')
    good = 'udpin:127.0.0.1:1'
    for endpoint, status, text in (('udpin:14550', 2, 'both a host and a port'),
                                   ('udp:127.0.0.1:1', 2, 'no endpoint'),
                                   ('tcp:127.0.0.1:70000', 2, '1 to 65535'),
                                   ('./tty', 2, 'baud rate'), ('./tty,300', 2, 'baud rate'),
                                   ('./tty,57600', 1, 'cannot open'), (good, 2, 'one endpoint')):
        refused(run('proxy', b'', endpoint, good), status, text)
