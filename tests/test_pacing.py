"""The pacer, on imaginary machines that draw the sea."""

import math

import numpy as np
import pytest

from ripples.render.pacing import Ladder, Pacer
from ripples.render.sea.grades import FILTERED, HALF_SIZE, SUPERSAMPLED, ladder


def sea_pacer(software=False, quality="auto"):
    return Pacer(ladder(quality, software), quality, software)


def play(pacer, cost, seconds, hertz=60):
    """The grade of each frame, where drawing takes `cost(grade)` and then waits for the screen."""
    grades = []
    while seconds > 0:
        grades.append(pacer.grade)
        taken = math.ceil(cost(pacer.grade) * hertz) / hertz
        pacer.hear(taken, hertz)
        seconds -= taken
    return grades


def instant(_):
    return 0.001


def share(grades, scale):
    return np.mean([grade.scale == scale for grade in grades])


def test_a_slow_gpu_settles_on_the_best_grade_that_it_can_hold_and_recovers():
    def slow(grade):
        return 2.5 * grade.scale**2 / 60

    pacer = sea_pacer()
    assert min(map(slow, play(pacer, slow, 2))) <= 1 / 60
    assert share(play(pacer, slow, 120), 0.58) > 0.96
    assert play(pacer, instant, 70)[-1] == FILTERED[0]


@pytest.mark.parametrize("hertz", [24, 30, 50, 60, 75, 144])
def test_a_fast_gpu_gets_the_best_from_the_first_frame_on_any_screen(hertz):
    assert set(play(sea_pacer(), instant, 10, hertz)) == {FILTERED[0]}


def test_the_best_grade_is_sharp_at_4k():
    assert FILTERED[0].size((3840, 2160)) == (3840, 2160)


@pytest.mark.parametrize("software", [False, True])
def test_waiting_for_the_screen_or_one_stall_costs_no_resolution(software):
    pacer = sea_pacer(software)
    play(pacer, instant, 2)  # a software renderer climbs from a careful start
    pacer.hear(2.0, 0)
    grades = play(pacer, instant, 5)
    assert min(grade.scale for grade in grades) >= 1 and SUPERSAMPLED not in grades


@pytest.mark.parametrize("hertz", [50, 60, 144])
@pytest.mark.parametrize("software", [False, True])
def test_the_sea_drops_to_30_frames_a_second_before_it_drops_below_half_size(software, hertz):
    grades = play(sea_pacer(software), lambda grade: 0.12 * grade.scale**2, 60, hertz)
    assert set(grades[grades.index(HALF_SIZE) :]) == {HALF_SIZE}


def test_a_machine_that_cannot_hold_30_frames_a_second_goes_below_half_size():
    assert share(play(sea_pacer(True), lambda grade: 0.25 * grade.scale**2, 120), 0.34) > 0.9


@pytest.mark.parametrize(("quality", "grade"), [("high", "a"), ("medium", "b"), ("low", "d")])
@pytest.mark.parametrize("cost", [0.001, 0.5])
def test_a_chosen_quality_never_moves(quality, grade, cost):
    pacer = Pacer(Ladder("abcde", medium="b", low="d"), quality, software=True)
    assert set(play(pacer, lambda _: cost, 10)) == {grade}
