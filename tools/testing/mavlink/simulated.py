# SPDX-License-Identifier: GPL-2.0-only
"""Two links on a simulated clock; simulate.c has the settings.  Times are milliseconds."""

import subprocess
import types

# The line carries 5,760 bytes a second, which is 98 of these frames once they are sealed.
TWICE = 200


def simulate(**settings):
    result = subprocess.run(['mavlink-simulate', *(f'{k}={v}' for k, v in settings.items())],
                            capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    pairs = (word.split('=') for word in result.stdout.split())
    found = types.SimpleNamespace(**{name: int(n) for name, n in pairs}, log=result.stderr)
    assert found.false_ups == 0, found
    return found


def test_a_line_that_is_fast_enough_loses_nothing():
    for settings in ({'streamed': 90}, {'delay': 50, 'jitter': 150}, {'drift_ppm': 150}):
        run = simulate(**settings, settle=1000)
        assert run.delivered == run.made > 0 == run.commands_lost == run.dropped, run
        assert 'too slow' not in run.log


def test_loss_is_not_taken_for_a_queue():
    run = simulate(loss_percent=20, streamed=80)
    assert run.dropped == 0 and run.delivered > 0.75 * run.made, run


def test_at_twice_the_capacity_frames_are_fresh_and_commands_go_first():
    for settings in ({}, {'buffer': 2000}, {'length': 300000, 'drift_ppm': 150},
                     {'jitter': 100, 'settle': 3000}):
        run = simulate(streamed=TWICE, **settings)
        assert run.oldest < 1000 and run.oldest_command < 600 and run.commands_lost == 0, run
        assert run.delivered > 0.44 * run.made and run.dropped > run.made / 2, run
        assert run.log.count('too slow') == 1


def test_a_slight_overload_or_a_flood_of_commands_builds_no_backlog():
    for settings in ({'streamed': 94.5, 'length': 300000}, {'streamed': 0, 'commands': 40}):
        run = simulate(**settings, settle=3000)
        assert run.oldest < 1000 and run.dropped > 0, run


def test_an_overloaded_link_is_back_soon_after_a_restart():
    for side in (0, 1):
        for start in (10100, 20000):
            run = simulate(streamed=TWICE, length=25000, restarts=side, stop_at=10000,
                           start_at=start)
            assert 0 < run.back_after < 2000 and run.oldest < 1000, run


def test_the_pace_follows_the_line():
    change = {'length': 30000, 'change_at': 10000, 'settle': 15000}
    # Each run draws its own keys, and with them the lengths of its records.
    for _ in range(3):
        run = simulate(streamed=TWICE, later_capacity=1500, **change)
        assert run.oldest < 1000 and run.delivered > 0.09 * run.made, run
    # Nor is a path that has grown longer taken for a queue.
    for settings in ({'streamed': TWICE, 'later_capacity': 50000}, {'later_delay': 400}):
        run = simulate(**settings, **change)
        assert run.delivered == run.made, run


def test_an_autopilot_slows_to_the_line_and_speeds_up_again():
    run = simulate(streamed=TWICE, adapts=1, settle=15000)
    assert run.slowdown > 0 and run.delivered > 0.9 * run.made > 0.75 * 90 * 43, run
    assert simulate(streamed=TWICE, adapts=1, change_at=20000, later_capacity=50000).slowdown == 0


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
