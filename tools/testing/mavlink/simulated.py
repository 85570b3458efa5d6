# SPDX-License-Identifier: GPL-2.0-only
"""Two links on a simulated clock; simulate.c has the settings.  Times are milliseconds."""

import itertools
import random
import subprocess
import types

import traffic

# The line's bytes a second, at 57600 baud, and twice as many as that in the simulator's frames.
LINE, TWICE = 5760, 288
START = 2000


def simulate(script='', **settings):
    result = subprocess.run(['mavlink-simulate', f'script={bool(script):d}',
                             *(f'{k}={v}' for k, v in settings.items())],
                            input=script, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    lines = result.stdout.splitlines()
    pairs = (line.split('=') for line in lines if '=' in line)
    found = types.SimpleNamespace(**{name: int(n) for name, n in pairs}, log=result.stderr)
    assert found.false_ups == 0, found
    return (found, [line.split() for line in lines if '=' not in line]) if script else found


def paced(frames, rate):
    """Times for frames that come at so many bytes a second."""
    return [START + at * 1000 // rate for at in itertools.accumulate(map(len, frames))]


def play(frames, times, linger=1000, **settings):
    """What comes must be unchanged and in order.  `ages` has those frames, by their index."""
    script = ''.join(f'{time} {frame.hex()}\n' for time, frame in zip(times, frames))
    run, arrivals = simulate(script, **{'streamed': 0, 'commands': 0, 'settle': START, 'rate': LINE,
                                        'length': times[-1] + linger, **settings})
    # From the end, since a frame that is dropped may have a later twin.
    sent, ages = reversed(list(enumerate(frames))), {}
    for time, text in reversed(arrivals):
        index = next((n for n, old in sent if times[n] <= int(time) and old.hex() == text), None)
        assert index is not None, 'a frame is changed, repeated or out of order'
        ages[index] = int(time) - times[index]
    return types.SimpleNamespace(
        ages=ages, lost=[n for n in range(len(frames)) if n not in ages], log=run.log,
        oldest=max(ages.values(), default=0), ratio=run.air_bytes / sum(map(len, frames)),
        records=run.records, dropped=run.dropped)


def fills_the_line(name, frames):
    runs = {load: play(frames, paced(frames, LINE * load // 100), 500) for load in (25, 50, 90)}
    print(f'# {name}:', *(f'at {load}%, {run.ratio:.2f} of the bytes and {run.oldest} ms;'
                          for load, run in runs.items()))
    assert all(not run.lost and run.oldest < 500 for run in runs.values())
    assert runs[90].ratio <= 1
    for line in (960, 1920, 3840):
        run = play(frames, paced(frames, line * 9 // 10), rate=line, capacity=line)
        print(f'# {name}: at 90% of {line}0 baud, {run.ratio:.2f} and {run.oldest} ms')
        assert not run.lost and run.oldest < 500 and run.ratio <= 1, line


def test_telemetry_that_fills_the_line_takes_no_more_bytes():
    fills_the_line('made up', traffic.flight(1500))


def test_real_telemetry_that_fills_the_line_takes_no_more_bytes():
    for name, frames in traffic.long_logs():
        fills_the_line(name, frames)


def test_frames_of_full_size_take_little_more():
    rng = random.Random(6)
    for make in (lambda *parts: traffic.v1(131, *parts), lambda *parts: traffic.v2(131, *parts),
                 lambda *parts: traffic.v2(12900, *parts, rng.randbytes(13))):
        frames = [make(rng.randbytes(255), 223, bytes([n % 256, 1, 1])) for n in range(300)]
        for load in (70, 80, 90, 200):
            run = play(frames, paced(frames, LINE * load // 100), 10000 if load > 90 else 1000)
            assert not run.lost and run.ratio <= 1.15, (load, run.ratio)


def test_a_frame_waits_little_for_others_and_not_after_a_pause_or_over_ip():
    frames = traffic.flight(300)
    times = [START + n // 30 * 1000 + n % 30 * 13 for n in range(300)]
    # The line itself takes 2 ms here.
    run = play(frames, times, capacity=1e6)
    assert not run.lost and 30 < run.oldest <= 52 and run.records < 150
    assert all(run.ages[n] <= 2 for n in range(0, 300, 30))
    run = play(frames, times, capacity=1e6, rate=0)
    assert not run.lost and run.oldest <= 2


def test_a_long_frame_that_fits_one_record_waits_no_longer():
    frames = [traffic.heartbeat(0), traffic.v1(110, b'x' * 9 + bytes(245), 84)]
    assert play(frames, [START, START + 60], rate=960, capacity=1e6).oldest <= 52


def test_the_slowest_lines_link_and_lose_nothing():
    big = [traffic.v2(131, bytes([n]) * 255, 223) for n in range(10)]
    for line, frames in itertools.product((100, 120, 240), (traffic.parameters(60), big)):
        times = [9000 + time for time in paced(frames, 2 * line)]
        run = play(frames, times, 30000, rate=line, capacity=line)
        assert not run.lost and run.log.count('is up') == 2 and 'down' not in run.log, (line, run)


def test_a_lost_record_costs_only_the_frames_in_it():
    small, big = traffic.flight(100), [traffic.v2(131, bytes([n]) * 255, 223) for n in range(20)]
    for frames, most in ((small, 9), (big, 2)):
        for record in range(6):
            lost = play(frames, paced(frames, LINE), lost_record=record).lost
            assert 0 < len(lost) <= most and lost[-1] - lost[0] == len(lost) - 1, lost


def test_signed_frames_are_not_overtaken():
    frames = [traffic.v2(77 if n in (500, 900) else 22, n.to_bytes(25, 'big'), 143,
                         bytes([n % 256, 1, 1]), n.to_bytes(13, 'big')) for n in range(1202)]
    for rate in (LINE, 0):
        assert not play(frames, [START] * len(frames), 15000, rate=rate).lost


def test_jitter_on_a_link_that_is_nearly_empty_costs_nothing():
    frames = traffic.parameters(1200)
    for rate in (0, 125000):
        run = play(frames, paced(frames, 3750), capacity=125000, rate=rate, jitter=300)
        assert not run.lost and 'down' not in run.log


def test_parameters_wait_for_a_slower_radio_and_telemetry_still_gets_through():
    frames = traffic.parameters(900)
    assert not play(frames, paced(frames, 2 * LINE), 4000).lost
    # The parameters alone overload the line, so a newer state is always behind.
    telemetry, parameters = iter(traffic.flight(600)), iter(traffic.parameters(1800))
    frames = [next(parameters if n % 4 else telemetry) for n in range(2400)]
    run = play(frames, paced(frames, 2 * LINE), 6000)
    assert run.lost and not any(n % 4 for n in run.lost)
    assert len({frames[n][7] for n in run.ages if 600 < n < 2200}) == 11


def stays_fresh(frames, times, line):
    run = play(frames, times, rate=line, capacity=line)
    assert run.oldest < 1000 and run.dropped == len(run.lost) > len(frames) / 4, run.oldest
    assert run.log.count('too slow') == 1
    return run


def test_at_twice_the_rate_only_superseded_state_is_dropped():
    frames = traffic.flight(3000)
    for line in (960, LINE, 2 * LINE):
        evenly = paced(frames, 2 * line)
        for times in (evenly, [evenly[n - n % 30] for n in range(3000)]):
            run = stays_fresh(frames, times, line)
            assert all(frames[n][7] != 42 and n < 2990 for n in run.lost)
            # No message is starved, wherever it comes in a burst.
            for kind in range(10):
                come = [times[n] for n in sorted(run.ages) if n % 10 == kind]
                assert max(b - a for a, b in zip(come, come[1:])) < 2000


def test_real_telemetry_at_twice_the_rate_stays_fresh():
    for name, frames in traffic.long_logs():
        # A download of parameters or of a mission is no telemetry.
        frames = [frame for frame in frames if traffic.message_id(frame) not in (22, 39, 73)]
        run = stays_fresh(frames, paced(frames, 2 * LINE), LINE)
        print(f'# {name}: at 200%, {len(run.ages) / len(frames):.0%} come, within {run.oldest} ms')


def test_a_message_supersedes_only_its_own_source_port_and_dialect():
    once = [traffic.v2(30, bytes(28), 39, b'\0\2\1'), traffic.v2(30, bytes(28), 39, b'\0\1\2'),
            traffic.v2(36, bytes(20) + b'\1', 222), traffic.v2(163, b'1', 9),
            traffic.v2(163, b'2', 9)]
    usual = [traffic.v2(*((30, bytes(28), 39) if n % 2 else (36, b'\1' * 20, 222)),
                        bytes([n % 256, 1, 1])) for n in range(900)]
    frames = usual[:300] + once + usual[300:]
    lost = play(frames, [START] * len(frames), 2000).lost
    assert 299 in lost and 305 in lost and not set(lost) & set(range(300, 305))


def test_a_burst_that_leaves_under_half_a_second_is_whole():
    frames = traffic.flight(150)
    assert not play(frames, [START] * len(frames), 2000).lost


def test_nothing_is_stored_up_while_the_link_is_down():
    frames = [traffic.v2(76, n.to_bytes(33, 'big'), 152, bytes([n, 1, 1])) for n in range(90)]
    times = [START + 100 * n for n in range(90)]
    for outage in ({'ground_starts': 6000}, {'stop_at': 3000, 'start_at': 6000},
                   {'stalled_at': 3000, 'stalled_until': 6000}):
        run = play(frames, times, **outage)
        assert run.oldest < 100 and 39 in run.lost and max(run.lost) < 50, outage
    burst = traffic.parameters(900, 23)
    assert not play(burst, [5000] * 900, 9000, stop_at=3000, start_at=6000).ages


def test_a_line_that_is_fast_enough_loses_nothing():
    for settings in ({'streamed': 120}, {'delay': 50, 'jitter': 150}, {'drift_ppm': 150},
                     {'capacity': 240, 'streamed': 2, 'commands': 0, 'settle': 5000}):
        run = simulate(**{'rate': settings.get('capacity', LINE), 'settle': 1000, **settings})
        assert run.delivered == run.made > 0 == run.commands_lost == run.dropped, run
        assert 'too slow' not in run.log and 'down' not in run.log


def test_an_overloaded_link_is_back_soon_after_a_restart():
    for side in (0, 1):
        for start in (10100, 20000):
            run = simulate(streamed=TWICE, rate=LINE, length=25000, restarts=side, stop_at=10000,
                           start_at=start)
            assert 0 < run.back_after < 2000 and run.oldest < 1000, run
            assert 'more than two' not in run.log


def test_an_autopilot_slows_to_the_line_and_speeds_up_again():
    run = simulate(streamed=TWICE, rate=LINE, adapts=1, settle=15000)
    assert run.slowdown > 0 and run.delivered > 0.9 * run.made > 0.75 * 144 * 43, run
    assert simulate(streamed=TWICE, rate=LINE, adapts=1, calm_at=20000).slowdown == 0


def test_round_trips_of_up_to_30_seconds():
    for trip in (3000, 11000, 30000):
        for late, listens in ((0, 0), (0, 1), (trip // 3, 0), (trip + 700, 0), (trip, 1)):
            run = simulate(delay=trip / 2, ground_starts=late, ground_listens=listens, streamed=5,
                           settle=late + 2 * trip, length=late + 4 * trip + 3000)
            assert run.delivered == run.made > 0 == run.commands_lost, run
            assert run.ups == 2 and run.up_at < late + 3 * trip and 'down' not in run.log, run
            assert 'too slow' not in run.log


def test_a_link_that_works_one_way_is_not_up():
    assert simulate(uplink_cut=0, length=5000).ups == 0
    # The cut comes between the handshake and the first record.
    assert simulate(delay=2000, uplink_cut=3000, length=20000).ups == 0
    run = simulate(uplink_cut=2000, downlink_cut=2000, downlink_back=5000, uplink_back=10000,
                   length=12000)
    assert run.ups == 4 and run.up_at > 10000, run
    assert 'does not hear this one' in simulate(uplink_cut=2000, length=6000).log


def test_two_ends_that_draw_the_same_source_get_past_a_router():
    run = simulate(router=1, same_source=1, settle=15000, length=20000)
    assert run.ups == 2 and run.up_at >= 3000 and run.delivered == run.made, run
