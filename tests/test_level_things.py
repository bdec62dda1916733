"""Colours, bells, gates and swans."""

from copy import deepcopy

import numpy as np
import pytest

from ripples.actions import Adjust, NextLook, Play, Restart, SetDamping, Throw, Undo
from ripples.events import Happened
from ripples.scenes.checking import problems
from ripples.scenes.kinds.gate import Gate
from ripples.scenes.pool.scene import Pool
from tests.scripts import plan_of, play, run, stroke

# A level in which nothing is ever won, so that its stones are a game's.
IDLE = {"edges": "open", "duck": [{"at": [230, 125]}], "nest": [{"at": [230, 8], "width": 4}]}
ACROSS = [[120, -9], [120, 149]]
FENCED = {"duck": [{"at": [100, 67]}], "nest": [{"at": [150, 67]}], "bell": [{"at": [220, 20]}]}
RING, PUSH = Throw(215, 15), Throw(91, 67)


def count(pool, what):
    return [event.what for event in pool.heard].count(what)


def is_shut(pool):
    return pool.world.terrain.covers("barrier", 120, 67)


@pytest.mark.parametrize(("colour", "home"), [("pink", 1), ("white", 0), ("yellow", 0)])
def test_a_duck_takes_only_a_nest_of_its_colour(colour, home):
    duck, nest = {"at": [100, 67], "colour": "pink"}, {"at": [130, 67], "colour": colour}
    pool = play(PUSH, 400, duck=[duck], nest=[nest])
    assert count(pool, Happened.DUCK_HOME) == home
    (sprite,) = pool.frame().ducks
    assert sprite[6] == 1
    assert sprite[0] == 130 if home else sprite[0] > 145


@pytest.mark.parametrize(("damping", "earshot"), [(0.97, 24), (0.99, 50), (0.999, 128)])
@pytest.mark.parametrize(
    ("kind", "what"), [("bell", Happened.BELL_RANG), ("swan", Happened.SWAN_WOKE)]
)
def test_each_reach_has_its_earshot(kind, what, damping, earshot):
    for share, heard in ((0.85, True), (1.15, False)):
        keys = {kind: [{"at": [30 + share * earshot, 67]}], **IDLE}
        assert bool(count(play(Throw(30, 67), 300, damping=damping, **keys), what)) == heard


def test_a_gate_stops_waves_ducks_and_stones_until_its_bell_rings():
    pool = play(Throw(120, 30), PUSH, 600, gate=[{"line": ACROSS}], **FENCED)
    assert pool.rules.stones == 1
    assert not pool.world.tank.heights[:, 120:].any()
    assert (at := pool.world.flock.position(0))[0] < 116
    assert count(run(pool, RING, 400), Happened.GATE_MOVED) == 1
    assert count(run(pool, Throw(at[0] - 9, at[1]), 400), Happened.GAME_WON)
    assert is_shut(run(pool, Restart()))


def test_a_gate_waits_for_all_the_bells_of_its_colour_at_once():
    bells = [{"at": [20, 20]}, {"at": [20, 115]}, {"at": [200, 67], "colour": "pink"}]
    pool = play(
        Throw(20, 25), 240, Throw(20, 110), 240, gate=[{"line": ACROSS}], bell=bells, **IDLE
    )
    assert count(pool, Happened.BELL_RANG) >= 2
    assert is_shut(pool)
    assert not is_shut(run(pool, SetDamping(0.999), Throw(20, 67), 120))


@pytest.mark.parametrize("starts_open", [False, True])
def test_a_gate_moves_back_after_its_hold_whatever_the_look(starts_open):
    pool = play(
        RING, 200, NextLook(), gate=[{"line": ACROSS, "hold": 2, "open": starts_open}], **FENCED
    )
    assert is_shut(pool) == starts_open
    assert is_shut(run(pool, 300)) != starts_open


def test_a_gate_does_not_shut_on_a_duck():
    keys = {**FENCED, "duck": [{"at": [120, 110]}]}
    pool = play(SetDamping(0.97), RING, 200, gate=[{"line": ACROSS, "open": True}], **keys)
    assert not is_shut(pool)
    assert is_shut(run(pool, Throw(129, 110), 100))


def test_a_swan_hisses_at_a_lower_wave_and_a_woken_one_loses_the_level():
    pool = play(Throw(30, 67), 400, swan=[{"at": [90, 67]}], **IDLE)
    assert (count(pool, Happened.SWAN_STIRRED), pool.rules.verdict) == (1, None)
    assert count(run(pool, Throw(70, 67), 400), Happened.SWAN_WOKE) == 1
    assert pool.rules.verdict.summary == "the swan woke up"


def test_a_duck_that_bumps_a_swan_wakes_it():
    keys = {**IDLE, "duck": [{"at": [100, 67]}], "swan": [{"at": [140, 67], "threshold": 2}]}
    assert count(play(PUSH, 300, **keys), Happened.SWAN_WOKE) == 1


def test_outside_a_level_a_swan_goes_back_to_sleep():
    pool = play(Throw(80, 67), 100, swan=[{"at": [90, 67]}])
    assert pool.frame().strokes["swan"][0, 6] == 1
    assert not run(pool, 1200).world.parts["swan"].busy


def test_a_copy_of_the_world_runs_on_by_itself_with_the_same_bits():
    keys = {"gate": [{"line": ACROSS, "hold": 1}], "swan": [{"at": [170, 90]}], **FENCED}
    world = play(PUSH, RING, 4, **keys).world
    copy = deepcopy(world)
    for each in (world, copy):
        for _ in range(600):
            each.step()
    assert [event.what for event in copy.events].count(Happened.GATE_MOVED) == 2
    assert copy.events == world.events
    assert np.array_equal(copy.tank.heights, world.tank.heights)
    assert copy.flock.leavers == world.flock.leavers != []


def test_taking_a_stone_back_shuts_the_gate_that_it_opened():
    pool = play(RING, 100, gate=[{"line": ACROSS}], **FENCED)
    assert not is_shut(pool)
    assert is_shut(run(pool, Undo(), PUSH, 300))
    assert not pool.world.tank.heights[:, 120:].any()


def test_the_editor_makes_each_of_them():
    pool = play(
        *stroke("gate", (120, 0), (120, 134)),
        Adjust("colour", 3), Adjust("hold", 2), Adjust("open", 1),
        *stroke("bell", (50, 50)), Adjust("colour", 2.8), Adjust("threshold", 0.2),
        *stroke("swan", (200, 50)), Adjust("threshold", 0.3),
        *stroke("duck", (90, 90)), Adjust("colour", 1),
        *stroke("nest", (150, 90)), Adjust("colour", 1), Play(),
    )  # fmt: skip
    plan = pool.plan
    assert plan.gate == (Gate(line=((120, 0), (120, 134)), colour="violet", hold=2, open=True),)
    assert (plan.bell[0].threshold, plan.swan[0].threshold) == (0.2, 0.3)
    assert plan.duck[0].colour == plan.nest[0].colour == "pink"
    assert is_shut(run(pool, Throw(55, 50), 60))


def test_erasing_them_from_a_running_pool_leaves_nothing_behind():
    things = {"bell": [{"at": [50, 50]}], "gate": [{"line": ACROSS}], "swan": [{"at": [200, 50]}]}
    pool = run(Pool(plan_of(**things)), 5, *stroke("erase", (50, 50), (120, 50), (200, 50)), 5)
    assert not is_shut(pool)
    assert not any(len(pool.frame().strokes[kind]) for kind in things)


def test_a_check_names_what_has_no_partner():
    keys = {**FENCED, "duck": [{"at": [9, 9], "colour": "pink"}]}
    assert problems(plan_of(gate=[{"line": ACROSS, "colour": "white"}], **keys)) == [
        "the level cannot be won, as duck 1 is pink and no nest is",
        "gate 1 can never move, as it is white and no bell is",
    ]
    assert problems(plan_of(swan=[{"at": [999, 9]}])) == [
        "swan 1 lies outside the pool's 240×135 cells"
    ]
