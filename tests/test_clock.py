import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples.clock import SECOND, Clock


@given(st.lists(st.integers(0, SECOND // 4)))
def test_no_slicing_of_time_gains_or_loses_a_step(frames):
    clock = Clock()
    assert sum(map(clock.advance, frames)) == sum(frames) * 120 // SECOND
    assert 0 <= clock.blend < 1


@given(st.integers(min_value=SECOND // 4))
def test_a_stall_counts_as_a_quarter_second(stall):
    assert Clock().advance(stall) == 30


def test_time_never_runs_backwards():
    clock = Clock()
    assert clock.advance(-SECOND) == 0
    assert clock.blend == 0


@pytest.mark.parametrize("rate", [30, 60, 75, 144, 240])
def test_the_moment_drawn_moves_evenly(rate):
    clock, steps, drawn = Clock(), 0, []
    for _ in range(rate):
        steps += clock.advance(SECOND // rate)
        drawn.append(steps + clock.blend)
    np.testing.assert_allclose(np.diff(drawn), 120 / rate, rtol=1e-6)
