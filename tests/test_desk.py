"""The live loop beyond the plain pool: the panel, the menu, files, clips and the game."""

import json

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from ripples.actions import Adjust, Browse, Choose, Command, Open
from ripples.clock import SECOND
from ripples.layout import Layout
from ripples.scenes.catalog import SHELVES, built_in, shelf
from ripples.scenes.reading import read_plan
from tests.desktop import eventually
from tests.puppet import FRAME, click, drop, finger, key, move, send, tap

SMALL = (480, 270)
CTRL = pygame.KMOD_LCTRL
FIRST, SECOND_LEVEL, *_, STORM = shelf("levels")
TOOL_SPOTS = {"wall": (710, 68), "duck": (810, 124)}  # in a 960×540 window


def button(name):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [pygame.Event(k, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}")) for k in kinds]


def pixel_of(app, cell):
    return Layout(
        app.desk.view, app.desk.scene.plan.water.grid, app.desk.renderers.margins
    ).pixel_at(cell)


def wait_for(app, condition):
    eventually(lambda: app.tick(SECOND // 4, []) is None or condition())


def with_a_wall(start, **keys):
    app = start(**keys)
    send(app, key("h"))
    send(app, *click(TOOL_SPOTS["wall"]))
    down, up = click((100, 200))
    send(app, down, move((300, 300), held=True), up)
    return app


def scenes_in(home):
    return sorted(home.glob("Documents/Ripples/*"))


def test_a_wall_is_drawn_under_the_pointer_and_undone(start):
    app = with_a_wall(start)
    assert app.display.picture()[250, 200, 0] > 200
    send(app, key("z", mod=CTRL))
    assert not app.desk.scene.plan.wall
    send(app, key("z", mod=pygame.KMOD_LGUI | pygame.KMOD_LSHIFT))
    assert app.desk.scene.plan.wall


def test_closing_the_panel_brings_the_stones_back(start):
    app = with_a_wall(start)
    send(app, key("ESCAPE"))
    send(app, *click((700, 100)))
    assert len(app.desk.scene.frame().scenery.splashes) == len(app.desk.scene.plan.things) == 1


@pytest.mark.parametrize(("x", "steps"), [(662, 12), (955, 480)])
def test_the_speed_slider_runs_from_slow_motion_to_fast_forward(start, x, steps):
    app = start(rain=4)
    send(app, key("h"))
    down, up = click((800, 362))
    send(app, down)
    send(app, move((x, 362), held=True), up)
    before = app.desk.scene.world.steps
    for _ in range(10):
        app.tick(SECOND // 10, [])
    assert app.desk.scene.world.steps - before == steps


def test_saving_says_where_and_then_saves_over_its_own_file(start, home):
    app = with_a_wall(start)
    send(app, key("s", mod=CTRL))
    send(app, *click((400, 200)), key("s", mod=CTRL), key("ESCAPE"), key("ESCAPE"))
    (path,) = scenes_in(home)
    assert app.controls.message == f"Saved {path}"
    assert read_plan(path) == app.desk.scene.plan
    assert len(read_plan(path).wall) == 2


@pytest.mark.parametrize("leaving", [pygame.Event(pygame.QUIT), drop(built_in()["lens"])])
def test_unsaved_work_is_kept_and_says_where(start, home, leaving, capsys):
    app = with_a_wall(start)
    drawn = app.desk.scene.plan
    send(app, leaving)
    (path,) = scenes_in(home)
    assert read_plan(path) == drawn
    app.close()
    assert str(path) in app.controls.message + capsys.readouterr().out


def test_playing_is_not_work_to_keep(start, home):
    app = start(scene="pond")
    send(app, *click((300, 200)), key("r"), key("v"), *tap("3"), pygame.Event(pygame.QUIT))
    assert not scenes_in(home)


def test_at_sea_a_slider_is_work_and_a_preset_or_a_view_is_not(start):
    app = start(SMALL, scene="sea")
    for request, unsaved in (
        (Choose("Storm"), False),
        (Choose("High up"), False),
        (Adjust("wind", 9), True),
    ):
        app.desk.obey(request)
        assert app.desk.stage.document.differs_from(app.desk.scene.plan) == unsaved


def test_work_that_cannot_be_kept_holds_the_window_once_and_is_then_printed(start, home, capsys):
    (home / "Documents").touch()
    app = with_a_wall(start)
    send(app, pygame.Event(pygame.QUIT))
    assert app.desk.running
    assert "not saved" in app.controls.message
    send(app, pygame.Event(pygame.QUIT))
    assert not app.desk.running
    assert "[[wall]]" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["bad.toml", "bad.jpg"])
def test_a_bad_file_dropped_is_a_message_and_play_goes_on(start, tmp_path, name):
    (tmp_path / name).write_text("nonsense")
    app = with_a_wall(start)
    send(app, drop(tmp_path / name))
    wait_for(app, lambda: name in app.controls.message)
    assert app.desk.scene.plan.wall


def test_a_dropped_picture_becomes_the_floor(start, tmp_path):
    Image.new("RGB", (30, 20), (180, 30, 90)).save(tmp_path / "rose.png")
    app = start(SMALL)
    send(app, drop(tmp_path / "rose.png"))
    wait_for(app, lambda: np.abs(app.display.picture()[135, 240] - (180, 30, 90)).max() < 3)


def test_a_clip_is_as_long_as_the_time_that_passed(start, home):
    app = start(SMALL, rain=30)
    send(app, key("g"), frames=1)
    for nanoseconds in [FRAME] * 30 + [SECOND // 2] + [FRAME] * 30:  # with a stall in it
        app.tick(nanoseconds, [])
    send(app, key("g"))
    wait_for(app, lambda: app.controls.message.startswith("Saved"))
    (path,) = home.glob("Pictures/Ripples/*")
    delays = [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(path))]
    assert sum(delays) == pytest.approx(1500, abs=45)
    assert min(delays) == 40


@pytest.mark.parametrize("name", SHELVES)
def test_the_menu_has_a_picture_of_every_scene_and_a_tap_opens_one(start, name):
    app = start()
    send(app, key("TAB"))
    send(app, *click(app.controls.form.spots[Browse(name)]))
    wait_for(app, lambda: not app.desk.chores.pending)
    send(app)
    picture, spots = app.display.picture(), app.controls.form.spots
    for path in shelf(name):
        x, y = map(round, spots[Open(path)])
        assert picture[y - 30 : y, x - 40 : x + 40].std(axis=(0, 1)).max() > 4
    send(app, *(finger(kind, 1, x / 960, y / 540) for kind in ("DOWN", "UP")))
    assert (app.desk.stage.document.path, app.desk.menu_open) == (path, False)


def test_the_menu_lists_your_own_scenes_even_a_broken_one(start, home):
    app = with_a_wall(start)
    send(app, key("s", mod=CTRL))
    (home / "Documents/Ripples/100%s ## \udcff.toml").write_text("nonsense")
    send(app, key("TAB"))
    wait_for(app, lambda: not app.desk.chores.pending)
    assert {Open(path) for path in scenes_in(home)} <= app.controls.form.spots.keys()


def test_a_message_shows_over_the_menu_after_a_click_in_it(start, home):
    (broken := home / "Documents/Ripples/broken.toml").parent.mkdir(parents=True)
    broken.write_text("nonsense")
    app = start()
    send(app, key("TAB"))
    app.desk.chores.finish()
    send(app, move(spot := app.controls.form.spots[Open(broken)]))
    before = app.display.picture()
    send(app, *click(spot), frames=15)
    assert (np.abs(app.display.picture() - before)[60:100].max(axis=2) > 100).mean() > 0.02


KEYBOARD = {
    "go": tap("RETURN"),
    "menu": tap("TAB"),
    **{n: tap(n) for n in ("LEFT", "RIGHT", "UP", "DOWN")},
}
CONTROLLER = {"go": button("A"), "menu": button("START")} | {
    name: button(f"DPAD_{name}") for name in ("LEFT", "RIGHT", "UP", "DOWN")
}


@pytest.mark.parametrize("device", [KEYBOARD, CONTROLLER], ids=["keyboard", "controller"])
def test_a_level_is_found_won_and_left_with_no_mouse(start, home, device):
    app = start(SMALL)

    def head_for(request):
        for _ in range(9):
            form = app.controls.form
            x, y = np.subtract(form.spots[request], form.spots[form.focus])
            if form.focus != request:
                way = ("UP", "DOWN")[int(y > 0)] if abs(y) > 9 else ("LEFT", "RIGHT")[int(x > 0)]
                send(app, *device[way], frames=2)
        send(app, *device["go"])

    send(app, *device["menu"])
    head_for(Browse("levels"))
    head_for(Open(FIRST))
    target = pixel_of(app, next(move.at for move in read_plan(FIRST).solution if move.at))
    send(app, *device["UP"], frames=1)
    for axis, ways in enumerate((("LEFT", "RIGHT"), ("UP", "DOWN"))):
        while abs(gap := target[axis] - app.controls.pointer[axis]) > 1.5:
            down, up = device[ways[gap > 0]]
            send(app, down, frames=1 if abs(gap) < 20 else 10)
            send(app, up, frames=1)
    send(app, *device["go"])
    wait_for(app, lambda: app.controls.form.focus is Command.NEXT)
    assert json.loads((home / "Data/progress.json").read_text())["stars"] == {"hello": 3}
    send(app, *device["go"])
    assert app.desk.stage.document.path == SECOND_LEVEL


def test_a_stick_moves_the_pointer_and_its_dead_zone_does_not(start):
    app = start(SMALL)
    for value, moves in ((4000, False), (32767, True)):
        send(app, pygame.Event(pygame.CONTROLLERAXISMOTION, axis=0, value=value), frames=30)
        assert ((app.controls.pointer or (0, 0))[0] > 260) == moves


def test_a_replay_or_an_edited_level_earns_no_stars(start, home):
    app = start(SMALL, scene=FIRST)
    app.desk.obey(Choose("solution"))
    send(app, move((1, 1)))
    wait_for(app, lambda: app.controls.choosing)
    send(app, key("BACKSPACE"))
    app.desk.obey(Choose("probe"))
    send(app, *click((50, 50)))
    app.desk.obey(Choose("stone"))
    send(app, *click(pixel_of(app, read_plan(FIRST).solution[-1].at)))
    wait_for(app, lambda: app.controls.choosing)
    assert not app.desk.progress.stars


def test_the_storm_keeps_its_best_score_even_of_a_game_left_early(start):
    app = start(SMALL, scene=STORM)
    for points, title in ((700, None), (200, "The storm wins"), (9000, "A new best!")):
        app.desk.scene.rules.score = points
        while title and not app.desk.scene.rules.outcome:
            app.desk.scene.step()
        send(app)
        assert (app.desk.notes(None).outcome or [None])[0] == title
        send(app, key("BACKSPACE"))
        assert app.desk.progress.best["storm"] >= max(points, 700)


def test_the_bar_hides_no_water_in_a_level(start):
    app = start(scene=FIRST)
    assert app.controls.form.covered
    assert not any(app.controls.cover(pixel_of(app, (x, 134))) for x in range(240))


def test_muting_is_remembered_and_the_option_is_not(start):
    app = start(SMALL)
    assert (app.desk.speakers.muted, app.desk.progress.muted) == (True, False)
    send(app, key("m"), key("m"))
    assert start(SMALL).desk.progress.muted


def test_escape_goes_back_to_the_pool_before_it_quits(start):
    app = start(SMALL)
    send(app, drop(FIRST), key("ESCAPE"))
    assert (app.desk.stage.document.path, app.desk.running) == (built_in()["pool"], True)
