import pytest

from quarters.core.clock import ticks
from quarters.hosts.pacing import Pacer


def test_a_late_frame_is_made_up_for_but_a_long_hold_up_is_not():
    now = 100.0
    pacer = Pacer(lambda: now)
    now = 100.05
    assert pacer.seconds_until(ticks(0.02)) == 0
    assert pacer.seconds_until(ticks(0.08)) == pytest.approx(0.03)
    now = 105.0
    assert pacer.seconds_until(ticks(0.10)) == 0
    assert pacer.seconds_until(ticks(0.12)) == pytest.approx(0.02)


def test_a_pause_stops_the_game_where_it_is_and_a_speed_scales_what_is_left():
    now = 100.0
    pacer = Pacer(lambda: now)
    now = 100.25
    pacer.change_speed(0)
    assert pacer.seconds_until(ticks(1)) == float("inf")
    now = 200.0
    pacer.change_speed(0.5)
    assert pacer.seconds_until(ticks(1)) == pytest.approx(1.5)
