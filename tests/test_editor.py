"""The tools, with no window."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples.actions import (
    Adjust,
    Choose,
    Delete,
    Drag,
    Fit,
    Lift,
    NextLook,
    NextView,
    Play,
    Press,
    Redo,
    Restart,
    SetDamping,
    ToggleEdges,
    ToggleRain,
    Undo,
    Watch,
)
from ripples.scenes.pool.editor import TOOLS
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import parse_plan
from ripples.scenes.writing import format_plan
from tests.scripts import play, run, stroke

MAKING = [name for name, tool in TOOLS.items() if tool.draw]


@pytest.mark.parametrize("tool", MAKING)
def test_each_tool_makes_one_thing_that_can_be_moved_removed_and_undone(tool):
    pool = play(*stroke(tool, (60, 60), (80, 50), (90, 70)), 1)
    (thing,) = pool.plan.things
    x, y = thing.path.points[0]
    (moved,) = run(pool, *stroke("move", (x, y), (x + 9, y), (x + 30, y + 10)), 1).plan.things
    assert moved.centre == pytest.approx(np.add(thing.centre, (30, 10)))
    assert run(pool, Delete(), 1).plan.things == []
    assert [run(pool, Undo(), 1).plan.things for _ in range(4)] == [[moved], [thing], [], []]
    assert run(pool, Redo(), Redo(), 1).plan.things == [moved]


def test_a_freehand_wall_is_saved_with_few_points():
    path = [(20 + x / 2, 60 + 20 * np.sin(x / 60)) for x in range(400)]
    (wall,) = play(*stroke("wall", *path)).plan.wall
    assert len(wall.line) < 30
    assert max(wall.outline.distance(*point) for point in path[:-4]) < 0.5 - wall.width / 2


def test_the_eraser_cuts_a_gap_and_spares_the_shallow_under_it():
    keys = {"wall": [{"line": [[100, -9], [100, 150]]}], "shallow": [{"circle": [100, 67, 40]}]}
    pool = play(*stroke("erase", (100, 67), (120, 67)), **keys)
    assert [wall.line for wall in pool.plan.wall] == [
        ((100, -9), (100, 61.5)),
        ((100, 72.5), (100, 150)),
    ]
    assert len(pool.plan.shallow) == 1
    assert run(pool, Play(), Press(80, 67), 200).frame().heights[:, 110:].any()


def test_one_stroke_of_the_eraser_takes_all_that_it_crosses():
    keys = {kind: [{"at": [40 + 40 * n, 67]}] for n, kind in enumerate(["source", "wall", "lily"])}
    assert not play(*stroke("erase", (20, 67), (200, 67)), **keys).plan.things


def test_what_is_left_beside_the_pool_is_thrown_away():
    assert not play(*stroke("probe", (50, -3))).plan.things
    pool = play(*stroke("round", (50, 50)), *stroke("move", (50, 50), (50, 170)))
    assert not pool.plan.things
    assert run(pool, Undo()).plan.wall[0].centre == (50, 50)


def test_restarting_keeps_the_rain_the_rings_the_view_and_the_look():
    settings = Adjust("rain", 200), SetDamping(0.999), NextView(), NextLook()
    plan = play(*settings, *stroke("source", (50, 50)), 9, Restart(), rain=3).plan
    assert (plan.water.rain, plan.water.damping, plan.view, plan.look) == (
        200,
        0.999,
        "height",
        "night",
    )


def test_an_edit_shows_while_paused():
    assert "wall" in play(*stroke("straight", (20, 20), (90, 20))).frame().layers


def test_a_sliders_whole_travel_undoes_as_one():
    pool = play(*(Adjust("wavelength", n) for n in range(13, 30)), source=[{"at": [9, 9]}] * 2)
    assert {source.wavelength for source in pool.plan.source} == {29}
    run(pool, Undo(), *stroke("source", (50, 50)))
    assert [source.wavelength for source in pool.plan.source] == [12] * 3


def test_a_duck_is_picked_up_where_it_has_drifted_to():
    pool = play(Press(50, 67), 600, duck=[{"at": [60, 67]}, {"at": [200, 20]}])
    (x, y), other = (pool.world.flock.position(number) for number in (0, 1))
    run(pool, *stroke("move", (x, y), (x, y + 30)))
    assert pool.plan.duck[0].at == pytest.approx((x, y + 30), abs=0.5)
    assert pool.frame().ducks[0, :2] == pytest.approx(other)


def test_restarting_keeps_the_edits_and_their_undo():
    pool = play(*stroke("round", (50, 50)), 10)
    run(pool, Restart())
    assert "wall" in pool.frame().layers
    assert not run(pool, Undo()).frame().layers


def test_a_level_can_be_made_played_and_passed_on():
    pool = play(*stroke("duck", (80, 67)), *stroke("nest", (130, 67)), 1)
    run(pool, Play(), 30, SetDamping(0.97), Press(71, 67), Lift(), 900)
    assert pool.hud().outcome.stars == 3
    friend = run(Pool(parse_plan(format_plan(pool.plan))), Watch(), 900)
    assert friend.plan.game.par == 1
    assert (friend.rules.verdict.stars, friend.earning) == (3, False)
    assert friend.hud().outcome.stars is None
    assert not run(pool, *stroke("round", (30, 30))).plan.solution


def test_a_level_starts_with_the_water_that_its_maker_chose():
    pool = play(ToggleRain(), *stroke("duck", (80, 67)), *stroke("nest", (130, 67)), 1, rain=4)
    water = run(pool, SetDamping(0.97), Play(), 1, SetDamping(0.999)).plan.water
    assert (water.rain, water.damping) == (0, 0.97)


def test_a_slider_that_lands_where_it_was_makes_no_twin():
    pool = play(*stroke("straight", (20, 20), (90, 20)), Adjust("width", 3), Adjust("width", 9))
    assert [wall.width for wall in pool.plan.wall] == [9]


def won_level():
    pool = play(*stroke("duck", (80, 67)), *stroke("nest", (130, 67)), Play(), Press(71, 67), 900)
    assert pool.plan.game.par == 1
    return pool


def test_an_edit_forgets_a_par_that_came_from_a_win_but_not_one_that_was_set():
    moving = stroke("move", (130, 67), (200, 67))
    assert run(won_level(), *moving).plan.game.par is None
    assert run(won_level(), Adjust("par", 4), *moving).plan.game.par == 4


def test_the_rings_are_no_edit_while_a_tool_is_only_held():
    pool = run(Pool(plan := won_level().plan), Choose("wall"), SetDamping(0.97), 5, Play())
    assert (pool.plan, pool.earning) == (plan, True)


def test_the_widths_of_two_walls_undo_one_at_a_time():
    pool = play(wall=[{"at": [20, 20]}, {"at": [90, 20]}])
    for x in (20, 90):
        run(pool, *stroke("move", (x, 20)), Adjust("width", 9))
    assert [wall.width for wall in run(pool, Undo()).plan.wall] == [9, 3]


def test_a_moved_probe_starts_a_new_trace():
    pool = play(Press(60, 60), 60, probe=[{"at": [70, 60]}, {"at": [50, 60]}])
    moved, other = run(pool, *stroke("move", (70, 60), (200, 20))).hud().graphs
    assert other.values.any() and not moved.values.any()


@pytest.mark.parametrize("pixels", [(960, 540), (1080, 1920), (3440, 1440), (1280, 800)])
def test_an_empty_pool_takes_the_pictures_shape_until_something_is_built(pixels):
    columns, rows = grid = (pool := play(Fit(pixels))).frame().grid
    assert columns / rows == pytest.approx(pixels[0] / pixels[1], rel=0.005)
    assert columns * rows == pytest.approx(240 * 135, rel=0.01)
    assert run(pool, *stroke("round", (50, 50)), Fit((500, 500))).frame().grid == grid
    assert play(Fit(pixels), grid=(100, 90)).frame().grid == (100, 90)


places = st.floats(-50, 300)
moves = st.one_of(
    st.builds(Choose, st.sampled_from([*TOOLS])),
    st.builds(Press, places, places, st.integers(0, 1)),
    st.builds(Press, st.floats(40, 60), st.floats(40, 60)),
    st.builds(Drag, places, places, st.integers(0, 1)),
    st.builds(Lift, st.integers(0, 1)),
    st.sampled_from(
        [Undo(), Redo(), Delete(), ToggleEdges(), NextView(), Play(), Watch(), Restart()]
    ),
    st.sampled_from([("rain", 9), ("speed", 0.3), ("width", 9), ("across", 99), ("par", 4)]).map(
        lambda slider: Adjust(*slider)
    ),
    st.integers(0, 20),
)


@given(st.lists(moves, min_size=20, max_size=80))
def test_any_editing_gives_a_scene_that_reopens_the_same(script):
    pool = play(*script, 5)
    assert np.abs(pool.frame().heights).max() < 100
    assert pool.hud() and pool.panel()
    text = format_plan(pool.plan)
    assert parse_plan(text) == pool.plan
    assert format_plan(parse_plan(text)) == text


def test_undo_in_play_takes_back_stones_and_never_the_level_itself():
    pool = play(*stroke("duck", (80, 67)), *stroke("nest", (130, 67)), Play(), Press(20, 20), 5)
    assert run(pool, Undo(), Undo()).plan.is_level and pool.rules.stones == 0


def test_an_authors_par_outlives_an_edit():
    plan = won_level().plan.with_game(par=3)
    assert run(Pool(plan), *stroke("round", (30, 30))).plan.game.par == 3
