"""A key means one thing everywhere, and can be found on the screen."""

import pygame
import pytest

from ripples.actions import Adjust, Choose, ToggleCamera
from ripples.commands import Command
from ripples.ui.form import KEYCAPS
from ripples.ui_model import Button
from ripples.window import keys
from tests.driver import key, tap
from tests.scripts import stroke

SMALL = (480, 270)
KEYED = {
    *keys.DIGITS.values(),
    *keys.KEYS.values(),
    *keys.CHORDS.values(),
    *keys.SHIFTED_CHORDS.values(),
}


def offered(app):
    """The requests of the bar's buttons and the panel's."""
    shown = []
    app.controls.show_panel = shown.extend
    app.send(key("h"), frames=1)
    controls = [control for section in shown for control in section.controls]
    return {c.request for c in controls if isinstance(c, Button)} | {*app.controls.form.spots}


def test_every_key_is_on_a_button_that_names_it(start):
    pool, sea = start(SMALL), start(SMALL, scene="swell")
    pool.ask(*stroke("wall", (9, 9)))
    pool.send()
    assert KEYED == KEYCAPS.keys() <= offered(pool) | offered(sea)


@pytest.mark.parametrize("scene", ["pool", "lens", "hello", "storm", "sea", "swell"])
def test_a_key_that_a_scene_has_no_button_for_says_why(start, scene):
    app = start(SMALL, scene=scene)
    for request in KEYED - offered(app):
        assert not isinstance(request, Command)
        assert app.scene.tick([request], 0)[0].text, request


def test_undo_at_sea_takes_back_a_sliders_drag_or_a_preset(start):
    app = start(SMALL, scene="sea")
    plans = [app.scene.plan]
    for requests in ([Adjust("wind", 9), Adjust("wind", 10)], [Choose("Storm")]):
        for request in requests:
            app.ask(request)
        plans.append(app.scene.plan)
    for name, place in (("z", 1), ("z", 0), ("z", 0), ("y", 1), ("y", 2)):
        app.send(key(name, mod=pygame.KMOD_LCTRL), frames=1)
        assert app.scene.plan == plans[place]


def test_at_sea_the_arrows_aim_until_the_camera_is_free(start):
    app = start(SMALL, scene="swell")
    down, up = tap("DOWN")
    app.send(down, frames=20)
    app.send(up, *tap("RETURN"))
    assert len(app.frame().splashes) == 1
    pointer, view = app.controls.pointer, app.scene.viewpoint
    app.ask(ToggleCamera())
    app.send()
    app.send(down)
    assert app.controls.pointer == pointer and app.scene.viewpoint != view
