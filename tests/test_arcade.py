"""What surrounds the games: the way in, hints, taking back, medals, streaks and sharing."""

import json
from datetime import date, timedelta

import numpy as np
import pygame
import pytest

from ripples.actions import Hover, Lift, Press, Restart, SetDamping, Undo
from ripples.events import Happened
from ripples.export.playback import verdict
from ripples.opening import find_scene
from ripples.scenes import catalog
from ripples.scenes.reading import read_plan
from ripples.store.progress import Progress
from tests.driver import click, key, move, tap
from tests.scripts import play, run
from tests.test_screens import CTRL, FIRST, SMALL, wait_for, win, with_a_wall

LEVEL = {
    "about": "Go home",
    "game": {"par": 2, "hint": "From behind"},
    "duck": [{"at": [80, 67]}],
    "nest": [{"at": [130, 67]}],
    "drain": [{"at": [40, 67]}],
}


def test_the_first_screen_has_a_duck_to_push_and_a_way_to_the_games(start):
    app = start(scene="pool")
    app.finish_tasks()
    app.tick([], 400)
    x, y, *_ = app.frame().ducks[0]
    app.send(*click(app.pixel_of((x - 9, y))), frames=60)
    assert app.frame().ducks[0, 0] > x + 10 and not app.scene.plan.things
    app.press("Play")
    assert {"Ducks", "Daily", "Storm"} <= app.buttons.keys()


def test_a_hint_appears_only_after_a_failure():
    assert play(Restart(), **LEVEL).hud().hint == "Go home"
    assert "From behind" in play(Press(20, 20), Restart(), **LEVEL).hud().hint
    assert "From behind" in play(Press(90, 67), 600, Restart(), **LEVEL).hud().hint


@pytest.mark.parametrize("water", [{}, {"edges": "open", "rain": 9}])
def test_taking_back_a_stone_takes_back_its_water_even_from_a_lost_game(water):
    first, last = (Press(200, 20), Lift(), 50), (SetDamping(0.97), Press(71, 67), Lift(), 700)
    pool = play(*first, Press(90, 67), Lift(), 600, **LEVEL, **water)
    assert pool.rules.verdict.stars == 0
    run(pool, Undo(), *last)
    direct = play(*first, *last, **LEVEL, **water)
    np.testing.assert_array_equal(pool.frame().heights, direct.frame().heights)
    assert pool.recording == direct.recording and pool.rules.verdict == direct.rules.verdict


def test_the_arrow_points_the_way_that_the_duck_then_goes():
    pool = play(Hover((70, 60)), **LEVEL)
    ((start, arrow),) = pool.hud().aims[0].pushes
    went = run(pool, Press(70, 60), 150).frame().ducks[0, :2] - start
    assert np.arctan2(*went) == pytest.approx(np.arctan2(*arrow), abs=0.03)
    assert (
        not play(Hover((70, 60)), wall=[{"line": [[75, 0], [75, 99]]}], **LEVEL)
        .hud()
        .aims[0]
        .pushes
    )


def test_the_map_keeps_the_fewest_stones_and_gives_a_medal_under_par(start):
    win(app := start(scene=FIRST))
    app.send(key("TAB"))
    card = app.shelves.menu(FIRST).cards[0]
    assert (card.stars, card.medal, Progress().fewest) == (3, True, {"hello": 1})


def test_a_duckling_that_gets_home_after_a_loss_is_not_cheered():
    pool = play(Press(71, 67), **LEVEL, swan=[{"at": [71, 80]}])
    heard = {event.what for event in pool.tick(steps=400)}
    assert Happened.GAME_LOST in heard and Happened.DUCK_HOME not in heard
    assert pool.world.flock.leavers


def test_a_level_made_in_the_plain_pool_is_played_from_its_chip(start):
    app = start()
    app.send(key("h"))
    for tool, at in (("Duck", (80, 67)), ("Nest", (130, 67))):
        app.press(tool)
        app.drag(at, at)
    assert "Play" not in app.buttons
    app.press("Play it")
    assert app.scene.contested


def test_two_keyboard_players_start_in_their_halves_and_cannot_reach_the_chips(start):
    app = start(scene="polo")
    app.send(move(app.spot("Two players")))
    app.press("Two players")
    app.send(*tap("a"), *tap("RIGHT"))
    assert app.controls.cursors[0] == pytest.approx((240, 270), abs=5)
    assert app.controls.cursors[1] == pytest.approx((720, 270), abs=5)
    app.send(tap("s")[0], frames=90)
    app.send(*tap("x"))
    assert app.scene.hud().players == 2 and not app.controls.cover(app.controls.cursors[0])


@pytest.mark.parametrize("name", ["hello", "Hello", "First splash", "first-splash"])
def test_a_level_opens_by_its_name_or_its_title(name):
    assert find_scene(name) == FIRST


def test_progress_of_format_1_opens_whole_and_gains_the_fewest_stones(tmp_path):
    old = {"format": 1, "stars": {"hello": 2}, "best": {"storm": 4200}, "muted": True}
    (tmp_path / "progress.json").write_text(json.dumps(old))
    for stones in (5, 3, 4):
        Progress(tmp_path).win("hello", 1, stones)
    new = json.loads((tmp_path / "progress.json").read_text())
    assert new == old | {"format": 2, "fewest": {"hello": 3}}


def test_a_streak_counts_the_days_in_a_row_and_waits_for_today(tmp_path):
    today, progress = date(2027, 3, 1), Progress(tmp_path)
    for days_ago in (1, 2, 4):
        progress.win(catalog.name_of(catalog.daily(today - timedelta(days_ago))), 1)
    assert [progress.streak(today + timedelta(days)) for days in (-1, 0, 1)] == [2, 2, 0]


@pytest.mark.parametrize(("days_ago", "counts"), [(0, True), (1, False)])
def test_only_todays_level_counts(start, days_ago, counts):
    app = start(SMALL)
    app.send(
        pygame.Event(pygame.DROPFILE, file=str(catalog.daily(date.today() - timedelta(days_ago))))
    )
    assert app.scene.contested and bool(app.workspace.level) == counts


@pytest.mark.slow
def test_a_win_is_watched_and_shared_as_a_small_clip_and_a_scene_that_checks(start, home):
    win(app := start(scene=FIRST))
    for button in ("Watch", "Share"):
        wait_for(app, lambda: app.controls.choosing)
        app.send()
        assert app.scene.rules.verdict.stars == 3
        assert "Next level" in app.buttons and app.scene.hud().outcome.medal
        app.press(button)
    app.finish_tasks()
    (clip,), (scene,) = home.glob("Pictures/Ripples/*"), home.glob("Documents/Ripples/*")
    assert 50_000 < clip.stat().st_size < 10**7
    assert verdict(read_plan(scene)).startswith("won in 1 stone")


@pytest.mark.parametrize("wrapping", ["{}", "```toml\n{}```\n"])
def test_a_scene_passes_through_a_chat_as_text(start, wrapping):
    app = with_a_wall(start)
    app.send(key("c", mod=CTRL))
    app.finish_tasks()
    friend = start(SMALL)
    friend.display.clipboard = wrapping.format(app.display.clipboard).replace("\n", "\r\n")
    friend.send(key("v", mod=CTRL))
    assert friend.scene.plan == app.scene.plan


@pytest.mark.parametrize("text", ["", "hello!", "[[wall]]\nat = [1]", "#" * 3_000_000], ids=len)
def test_pasting_anything_else_is_a_message(start, text):
    app = with_a_wall(start)
    app.display.clipboard = text
    app.send(key("v", mod=CTRL))
    assert "past" in app.message and app.scene.plan.wall


def test_a_level_is_started_afresh_and_given_a_title_a_hint_and_a_shore(start):
    app = start(scene=FIRST)
    app.send(key("h"))
    app.press("Start afresh")
    assert not app.scene.plan.things
    for tool, at, to in (
        ("Duck", (80, 67), (80, 67)),
        ("Nest", (130, 67), (130, 67)),
        ("Shore", (110, 67), (170, 67)),
    ):
        app.press(tool)
        app.drag(at, to)
    for button, text in (("Title", "Mine"), ("Hint", "From behind")):
        app.press(button)
        app.type(text)
    plan = app.scene.plan
    assert (plan.is_level, plan.title, plan.game.hint, plan.wall[0].outside) == (
        True,
        "Mine",
        "From behind",
        True,
    )
