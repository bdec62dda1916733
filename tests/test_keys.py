"""A key means one thing everywhere, and can be found on the screen."""

import pygame
import pytest

from ripples.actions import Adjust, Choose, Command, ToggleCamera
from ripples.ui.form import KEYCAPS
from ripples.ui_model import Button
from ripples.window import keys
from tests.puppet import key, send, tap
from tests.scripts import stroke

SMALL = (480, 270)
KEYED = {*keys.DIGITS.values(), *keys.KEYS.values(), *keys.CHORDS.values()}


def offered(app):
    offers = [*app.desk.scene.bar(), *(o for section in app.desk.panel() for o in section.offers)]
    return {offer.request for offer in offers if isinstance(offer, Button)} | {
        *app.controls.form.spots
    }


def test_every_key_is_on_a_button_that_names_it(start):
    pool, sea = start(SMALL), start(SMALL, scene="swell")
    for action in stroke("wall", (9, 9)):
        pool.desk.obey(action)
    send(pool)
    assert KEYED == KEYCAPS.keys() <= offered(pool) | offered(sea)


@pytest.mark.parametrize("scene", ["pool", "lens", "hello", "storm", "sea", "swell"])
def test_a_key_that_a_scene_has_no_button_for_says_why(start, scene):
    app = start(SMALL, scene=scene)
    for request in KEYED - offered(app):
        assert not isinstance(request, Command)
        assert app.desk.scene.apply(request), request


def test_undo_at_sea_takes_back_a_sliders_drag_or_a_preset(start):
    app = start(SMALL, scene="sea")
    plans = [app.desk.scene.plan]
    for requests in ([Adjust("wind", 9), Adjust("wind", 10)], [Choose("Storm")]):
        for request in requests:
            app.desk.obey(request)
        plans.append(app.desk.scene.plan)
    for name, place in (("z", 1), ("z", 0), ("z", 0), ("y", 1), ("y", 2)):
        send(app, key(name, mod=pygame.KMOD_LCTRL), frames=1)
        assert app.desk.scene.plan == plans[place]


def test_at_sea_the_arrows_aim_until_the_camera_is_free(start):
    app = start(SMALL, scene="swell")
    down, up = tap("DOWN")
    send(app, down, frames=20)
    send(app, up, *tap("RETURN"))
    assert len(app.desk.frame().splashes) == 1
    pointer, view = app.controls.pointer, app.desk.scene.viewpoint
    app.desk.obey(ToggleCamera())
    send(app)
    send(app, down)
    assert app.controls.pointer == pointer and app.desk.scene.viewpoint != view
