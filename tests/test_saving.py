"""Saving from the window, and the drafts that keep unsaved work."""

import pygame
import pytest

from ripples.actions import Adjust, Choose
from ripples.clock import SECOND
from ripples.commands import Command
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from ripples.store import drafts
from tests.driver import click, drop, key, tap
from tests.scripts import stroke
from tests.test_screens import CTRL, SMALL, scenes_in, with_a_wall

QUIT = pygame.Event(pygame.QUIT)


def drafted():
    return [read_plan(path) for path in drafts.all_drafts()]


def wait_a_second(app):
    app.turn(SECOND, [])
    app.settle()


def save_as(app, name):
    app.send(key("s", mod=CTRL | pygame.KMOD_LSHIFT))
    assert app.display.typing
    app.send(
        pygame.Event(pygame.TEXTINPUT, text=f"{name}h"), key("h"), key("BACKSPACE"), key("RETURN")
    )
    assert not app.display.typing


def test_saving_says_where_and_then_saves_over_its_own_file(start, home):
    app = with_a_wall(start)
    app.send(key("s", mod=CTRL))
    app.send(*click((400, 200)), key("s", mod=CTRL), key("ESCAPE"), key("ESCAPE"))
    (path,) = scenes_in(home)
    assert app.message == f"Saved {path}"
    assert read_plan(path) == app.scene.plan
    assert len(read_plan(path).wall) == 2


@pytest.mark.parametrize("leaving", [QUIT, drop(built_in()["lens"])])
def test_unsaved_work_is_kept_when_the_scene_is_left(start, leaving):
    app = with_a_wall(start)
    drawn = app.scene.plan
    app.send(leaving)
    assert drafted() == [drawn]


def test_playing_is_not_work_to_keep(start, home):
    app = start(scene="pond")
    app.send(*click((300, 200)), key("r"), key("v"), key("l"), *tap("3"), QUIT)
    assert not drafted()


def test_at_sea_a_slider_is_work_and_a_preset_or_a_view_is_not(start):
    app = start(SMALL, scene="sea")
    for request, unsaved in (
        (Choose("Storm"), False),
        (Choose("High up"), False),
        (Adjust("wind", 9), True),
    ):
        app.ask(request)
        assert app.workspace.document.differs_from(app.scene.plan) == unsaved


def test_work_that_cannot_be_kept_holds_the_window_once_and_is_then_printed(start, home, capsys):
    (home / "Data").touch()
    app = with_a_wall(start)
    app.send(QUIT)
    assert app.running
    assert "not saved" in app.message
    app.send(QUIT)
    assert not app.running
    assert "[[wall]]" in capsys.readouterr().out


def test_work_is_drafted_as_it_is_made_and_offered_once_by_the_next_start(start, home):
    wait_a_second(app := with_a_wall(start))
    assert drafted() == [app.scene.plan] and not scenes_in(home)
    second = start()
    assert drafts.to_offer() is None
    second.press("Open it")
    assert second.scene.plan == app.scene.plan
    second.send(key("s", mod=CTRL))
    assert [path.name for path in scenes_in(home)] == ["my-pool.toml"] and not drafted()


def test_a_draft_goes_when_it_is_saved_undone_or_discarded(start):
    for ending in (key("s", mod=CTRL), key("z", mod=CTRL)):
        wait_a_second(app := with_a_wall(start))
        app.send(ending)
        wait_a_second(app)
        assert not drafted()
    wait_a_second(with_a_wall(start))
    start().press("Discard")
    assert not drafted()


def test_adding_to_a_draft_leaves_one_draft_with_everything(start):
    with_a_wall(start).close()
    app = start()
    app.press("Open it")
    app.ask(Choose("duck"))
    app.send(*click((300, 100)))
    wait_a_second(app)
    assert [len(plan.things) for plan in drafted()] == [2]


def test_save_as_keeps_the_first_file_and_takes_any_name(start, home):
    app = with_a_wall(start)
    save_as(app, "First")
    app.send(*click((400, 200)))
    save_as(app, "../50% of: é?")
    saved = {path.name: read_plan(path) for path in scenes_in(home)}
    assert {name: len(plan.wall) for name, plan in saved.items()} == {
        "First.toml": 1,
        "-50% of- é-.toml": 2,
    }
    assert {plan.title for plan in saved.values()} == {"First", "../50% of: é?"}
    assert app.panel_open


def test_starting_afresh_never_saves_over_the_scene_before(start, home):
    save_as(app := with_a_wall(start), "Maze")
    app.press("Start afresh")
    app.ask(*stroke("duck", (50, 50)), Command.SAVE)
    app.settle()
    assert {path.name: len(read_plan(path).wall) for path in scenes_in(home)} == {
        "Maze.toml": 1,
        "my-scene.toml": 0,
    }


def test_a_draft_that_another_copy_discarded_is_written_again(start):
    wait_a_second(app := with_a_wall(start))
    drafts.discard(*drafts.all_drafts())
    app.send(QUIT)
    assert drafted() == [app.scene.plan]


def test_save_as_leaves_the_game_in_hand_alone(start):
    app = start(SMALL, scene="hello")
    app.send(*click(app.pixel_of((100, 67))))
    save_as(app, "Mine")
    assert (app.scene.rules.stones, app.scene.earning) == (1, True)


def test_a_scene_that_notepad_named_is_saved_under_a_name_that_opens(start, tmp_path):
    (typed := tmp_path / "a.toml.txt").write_text("# mine")
    app = with_a_wall(start, scene=typed)
    app.send(key("s", mod=CTRL))
    assert app.path.name == "a.toml" and typed.read_text() == "# mine"
