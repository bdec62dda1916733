"""The live loop beyond the plain pool: the panel, the menu, files, clips and the game."""

import json
import sys

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from ripples.actions import Choose, Play, Watch
from ripples.clock import SECOND
from ripples.commands import Browse, Command, Open, Tune
from ripples.scenes.catalog import GROUPS, SHELVES, built_in, group_of, shelf
from ripples.scenes.reading import read_plan
from ripples.store.progress import Progress, locked
from ripples.window.shelves import TITLES
from tests.desktop import eventually
from tests.driver import FRAME, click, drop, finger, key, move, tap

ODD_LETTER = (
    "\udcff" if sys.platform == "linux" else "é"
)  # only Linux allows names that are no text
SMALL = (480, 270)
CTRL = pygame.KMOD_LCTRL
FIRST, SECOND_LEVEL, *_ = shelf("levels")
STORM = built_in()["storm"]


def button(name, controller=0):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    number = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
    return [pygame.Event(kind, button=number, instance_id=controller) for kind in kinds]


def tilt(value, controller=0):
    return pygame.Event(pygame.CONTROLLERAXISMOTION, axis=0, value=value, instance_id=controller)


def wait_for(app, condition):
    eventually(lambda: app.turn(SECOND // 4, []) is None or condition())


def with_a_wall(start, **keys):
    app = start(**keys)
    app.send(key("h"))
    app.press("Wall")
    down, up = click((100, 200))
    app.send(down, move((300, 300), held=True), up)
    return app


def scenes_in(home):
    return sorted(home.glob("Documents/Ripples/*"))


def test_a_wall_is_drawn_under_the_pointer_and_undone(start):
    app = with_a_wall(start)
    assert app.picture()[250, 200, 0] > 200
    app.send(key("z", mod=CTRL))
    assert not app.scene.plan.wall
    app.send(key("z", mod=pygame.KMOD_LGUI | pygame.KMOD_LSHIFT))
    assert app.scene.plan.wall


def test_closing_the_panel_brings_the_stones_back(start):
    app = with_a_wall(start)
    app.send(key("ESCAPE"))
    app.send(*click((700, 100)))
    assert len(app.scene.frame().scenery.splashes) == len(app.scene.plan.things) == 1


@pytest.mark.parametrize(("share", "steps"), [(0, 12), (1, 480)])
def test_the_speed_slider_runs_from_slow_motion_to_fast_forward(start, share, steps):
    app = start(rain=4)
    app.send(key("h"))
    app.slide("Speed", share)
    before = app.world.steps
    for _ in range(10):
        app.turn(SECOND // 10, [])
    assert app.world.steps - before == steps


@pytest.mark.parametrize("name", ["bad.toml", "bad.jpg"])
def test_a_bad_file_dropped_is_a_message_and_play_goes_on(start, tmp_path, name):
    (tmp_path / name).write_text("nonsense")
    app = with_a_wall(start)
    app.send(drop(tmp_path / name))
    wait_for(app, lambda: name in app.message)
    assert app.scene.plan.wall


def test_a_dropped_picture_becomes_the_floor(start, tmp_path):
    Image.new("RGB", (30, 20), (180, 30, 90)).save(tmp_path / "rose.png")
    app = start(SMALL)
    app.send(drop(tmp_path / "rose.png"))
    assert np.abs(app.picture()[135, 240] - (180, 30, 90)).max() < 12


@pytest.mark.slow
def test_a_clip_is_as_long_as_the_time_that_passed(start, home):
    app = start(SMALL, rain=30)
    app.send(key("g"), frames=1)
    for nanoseconds in [FRAME] * 30 + [SECOND // 2] + [FRAME] * 30:  # with a stall in it
        app.turn(nanoseconds, [])
    app.send(key("g"))
    wait_for(app, lambda: app.message.startswith("Saved"))
    (path,) = home.glob("Pictures/Ripples/*")
    delays = [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(path))]
    assert sum(delays) == pytest.approx(1500, abs=45)
    assert min(delays) == 40


@pytest.mark.slow
@pytest.mark.parametrize("name", SHELVES)
def test_the_menu_has_a_picture_of_every_scene_and_a_tap_opens_one(start, name):
    app = start()
    app.send(key("TAB"))
    app.press(TITLES[name])
    for path in shelf(name):
        if name in GROUPS:
            app.send(*click(app.controls.form.spots[Browse(name, group_of(path))]))
        x, y = map(round, app.controls.form.spots[Open(path)])
        assert app.picture()[y - 30 : y, x - 40 : x + 40].std(axis=(0, 1)).max() > 4
    app.send(*(finger(kind, 1, x / 960, y / 540) for kind in ("DOWN", "UP")))
    assert (app.path, app.menu_open) == (path, False)


@pytest.mark.slow
def test_the_menu_lists_your_own_scenes_even_a_broken_one(start, home):
    app = with_a_wall(start)
    app.send(key("s", mod=CTRL))
    (home / f"Documents/Ripples/100%s ## {ODD_LETTER}.toml").write_text("nonsense")
    app.send(key("TAB"))
    app.finish_tasks()
    assert {Open(path) for path in scenes_in(home)} <= app.controls.form.spots.keys()
    assert app.path in app.shelves.pictures


def test_a_message_shows_over_the_menu_after_a_click_in_it(start, home):
    (broken := home / "Documents/Ripples/broken.toml").parent.mkdir(parents=True)
    broken.write_text("nonsense")
    app = start()
    app.send(key("TAB"))
    app.press("Yours")
    app.send(move(spot := app.controls.form.spots[Open(broken)]))
    before = app.picture()
    app.send(*click(spot), frames=15)
    assert (np.abs(app.picture() - before)[60:100].max(axis=2) > 100).mean() > 0.02


KEYBOARD = {
    "go": tap("RETURN"),
    "menu": tap("TAB"),
    **{n: tap(n) for n in ("LEFT", "RIGHT", "UP", "DOWN")},
}
CONTROLLER = {"go": button("A"), "menu": button("START")} | {
    name: button(f"DPAD_{name}") for name in ("LEFT", "RIGHT", "UP", "DOWN")
}


@pytest.mark.slow
@pytest.mark.parametrize("device", [KEYBOARD, CONTROLLER], ids=["keyboard", "controller"])
def test_a_level_is_found_won_and_left_with_no_mouse(start, home, device):
    app = start(SMALL)

    def head_for(request):
        for _ in range(9):
            form = app.controls.form
            x, y = np.subtract(form.spots[request], form.spots[form.focus])
            if form.focus != request:
                way = ("UP", "DOWN")[int(y > 0)] if abs(y) > 9 else ("LEFT", "RIGHT")[int(x > 0)]
                app.send(*device[way], frames=2)
        app.send(*device["go"])

    app.send(*device["menu"])
    head_for(Browse("levels"))
    head_for(Open(FIRST))
    target = app.pixel_of(next(move.at for move in read_plan(FIRST).solution if move.at))
    app.send(*device["UP"], frames=1)
    for axis, ways in enumerate((("LEFT", "RIGHT"), ("UP", "DOWN"))):
        while abs(gap := target[axis] - app.controls.pointer[axis]) > 1.5:
            down, up = device[ways[gap > 0]]
            app.send(down, frames=1 if abs(gap) < 20 else 10)
            app.send(up, frames=1)
    app.send(*device["go"])
    wait_for(app, lambda: app.controls.form.focus is Command.NEXT_LEVEL)
    app.settle()
    assert json.loads((home / "Data/progress.json").read_text())["stars"] == {"hello": 3}
    app.send(*device["go"])
    assert app.path == SECOND_LEVEL


def test_a_stick_moves_the_pointer_and_its_dead_zone_does_not(start):
    app = start(SMALL)
    for value, moves in ((4000, False), (32767, True)):
        app.send(tilt(value), frames=30)
        assert ((app.controls.pointer or (0, 0))[0] > 260) == moves


def test_a_replay_or_an_edited_level_earns_no_stars(start, home):
    app = start(SMALL, scene=FIRST)
    app.ask(Watch())
    app.send(move((1, 1)))
    wait_for(app, lambda: app.controls.choosing)
    app.send(key("BACKSPACE"))
    app.ask(Choose("probe"))
    app.send(*click((50, 50)))
    app.ask(Play())
    app.send(*click(app.pixel_of(read_plan(FIRST).solution[-1].at)))
    wait_for(app, lambda: app.controls.choosing)
    assert not app.progress.stars


@pytest.mark.slow
def test_the_storm_keeps_its_best_score_even_of_a_game_left_early(start, monkeypatch):
    app = start(SMALL, scene=STORM)
    for points, title in ((700, None), (200, "The storm wins"), (9000, "A new best!")):
        monkeypatch.setattr(app.scene.rules, "POINTS", points)
        app.world.flock.afloat[["x", "y"]][0] = app.scene.plan.nest[0].centre
        app.send()
        while title and not app.scene.rules.results:
            app.tick([], 60)
        outcome = app.scene.hud().outcome
        assert (outcome and app.scoring.remark_on(outcome).title) == title
        app.send(key("BACKSPACE"))
        assert app.progress.best["storm"] >= max(points, 700)


def win(app):
    """Play the first level's solution by hand, up to the moment that the duck is home."""
    app.send(*click(app.pixel_of(read_plan(FIRST).solution[-1].at)))
    while not app.scene.rules.verdict:
        app.tick([], 1)


@pytest.mark.parametrize("leaving", [key("BACKSPACE"), key("ESCAPE"), drop(SECOND_LEVEL)])
def test_stars_are_stored_however_soon_the_player_leaves(start, home, leaving):
    win(app := start(SMALL, scene=FIRST))
    app.send(leaving)
    assert json.loads((home / "Data/progress.json").read_text())["stars"] == {"hello": 3}


def test_storing_progress_never_holds_up_a_frame(start, home):
    app = start(SMALL, scene=FIRST)
    with locked(home / "Data"):
        win(app)
        assert app.turn(FRAME, []) and any(not task.future.done() for task in app.tasks.pending)
    app.settle()
    assert Progress().stars == {"hello": 3}


@pytest.mark.parametrize("slowing", [[Command.STEP, Command.PAUSE], [Tune("speed", 0.5)]])
def test_a_game_played_in_slow_motion_earns_nothing(start, slowing):
    app = start(SMALL, scene=FIRST)
    app.ask(*slowing)
    win(app)
    app.settle()
    assert not app.progress.stars


def test_a_game_pauses_without_the_focus_and_the_click_that_wakes_it_is_no_stone(start):
    app = start(SMALL, scene=STORM)
    app.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    steps = app.world.steps
    app.send()
    assert app.world.steps == steps
    app.send(*click(app.pixel_of((120, 30))))
    assert app.world.steps > steps and app.scene.rules.stones == 0 and app.scene.earning


def test_a_pool_plays_on_without_the_focus(start):
    app = start(SMALL, rain=4)
    app.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert not app.paused


def test_alt_and_enter_fill_the_screen_and_spend_no_stone(start):
    app = start(SMALL, scene=FIRST)
    app.send(key("RETURN", scancode=pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT))
    assert app.display.fullscreen and app.scene.rules.stones == 0


def test_no_key_reaches_the_scene_behind_the_menu(start):
    app = with_a_wall(start)
    app.send(key("TAB"), key("DELETE"), key("z", mod=CTRL), key("r"))
    assert app.scene.plan.wall and not app.world.rain


def test_on_a_mac_the_key_called_delete_removes_the_chosen_thing(start, monkeypatch):
    monkeypatch.setattr("ripples.window.keys.ON_MAC", True)
    app = with_a_wall(start)
    app.send(key("BACKSPACE"))
    assert not app.scene.plan.wall


def test_the_menu_can_open_in_the_frame_after_a_change_from_sea_to_pool(start):
    app = start(SMALL, scene="swell")
    app.ask(Open(built_in()["lens"]))
    while app.scene.plan.at_sea:
        app.turn(0, ())
    app.send(key("TAB"), move((9, 9)))
    assert app.menu_open


def test_a_controller_at_rest_leaves_anothers_stick_alone(start):
    app = start(SMALL)
    app.send(tilt(32767), tilt(300, controller=1), frames=30)
    assert app.controls.pointer[0] > 260


def test_a_scene_that_cannot_work_says_why(start):
    app = start(SMALL, source=[{"at": [480, 270]}])
    app.finish_tasks()
    assert "240×135" in app.message


@pytest.mark.parametrize("size", [(640, 360), (960, 540)])
def test_the_chips_stay_in_view_beside_the_panel(start, size):
    app = start(size, scene=FIRST)
    app.send(key("h"))
    for name in ("Short", "Solution", "More"):
        (left, _), (right, bottom) = app.buttons[name]
        assert 0 <= left < right <= app.view[0] and bottom <= size[1]


def test_adding_a_nest_leaves_the_pool_where_it_is(start):
    app = start()
    app.send(key("h"))
    corner = app.pixel_of((0, 0))
    for tool, at in (("Duck", (100, 270)), ("Nest", (400, 270)), ("Stone", (200, 270))):
        app.press(tool)
        app.send(*click(at))
    assert app.scene.contested and app.pixel_of((0, 0)) == corner


def test_the_bar_hides_no_water_in_a_level(start):
    app = start(scene=FIRST)
    assert app.controls.form.covered
    assert not any(app.controls.cover(app.pixel_of((x, 134))) for x in range(240))


def test_muting_is_remembered_and_the_option_is_not(start):
    app = start(SMALL)
    assert (app.speakers.muted, app.progress.muted) == (True, False)
    app.send(key("m"), key("m"))
    assert start(SMALL).progress.muted


def test_escape_goes_back_to_the_pool_before_it_quits(start):
    app = start(SMALL)
    app.send(drop(FIRST), key("ESCAPE"))
    assert (app.path, app.running) == (built_in()["pool"], True)


def test_a_drag_throws_no_stones_while_a_game_is_paused(start):
    app = start(SMALL, scene=FIRST)
    down, _ = click(app.pixel_of((70, 67)))
    app.send(down, key("SPACE"), move(app.pixel_of((170, 67)), held=True))
    assert app.paused and app.scene.rules.stones == 1


def test_a_button_released_behind_the_menu_ends_its_stroke(start):
    app = with_a_wall(start)
    down, up = click((100, 300))
    app.send(down, key("TAB"), up, key("TAB"))
    app.drag((150, 30), (200, 30))
    assert len(app.scene.plan.wall) == 3
