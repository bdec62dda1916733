"""The live loop with the plain pool in it."""

import gc

import numpy as np
import pygame
import pytest
from PIL import Image

from ripples.clock import SECOND
from tests.desktop import eventually
from tests.puppet import FRAME, click, finger, key, move, send

LONG_CHIP = (485, 494)  # in a 960×540 window


def test_the_same_input_gives_the_same_water_at_any_frame_rate(start):
    script = {1: click((100, 100)), 2: [key(scancode=pygame.KSCAN_3)], 7: click((220, 60))}
    waters = []
    for rate in (30, 60, 144, 240):
        app = start((320, 180), rain=30)
        for frame in range(2 * rate):
            sixth, late = divmod(6 * frame, rate)
            elapsed = (frame + 1) * SECOND // rate - frame * SECOND // rate
            app.tick(elapsed, [] if late else script.get(sixth, []))
        waters.append(app.desk.scene.world.tank.heights.copy())
    for water in waters[1:]:
        np.testing.assert_array_equal(water, waters[0])


@pytest.mark.parametrize("density", [1, 1.5, 2])
@pytest.mark.parametrize("size", [(960, 540), (500, 700), (1400, 420)])
def test_a_click_shows_under_the_pointer_in_the_next_frame(start, size, density):
    app, at = start(size, density), (size[0] // 2 - 130, size[1] // 2 + 20)
    before = app.display.picture()
    assert app.tick(0, click(at))  # no time passes, so no step is taken
    rows, columns = np.nonzero(np.abs(app.display.picture() - before).max(axis=2) > 40)
    assert (columns.mean() / density, rows.mean() / density) == pytest.approx(at, abs=2)
    scale = min(size[0] / 240, size[1] / 135)
    expected = 119.5 - 129.5 / scale, 67 + 20.5 / scale
    assert app.desk.scene.frame().scenery.splashes[0, :2] == pytest.approx(expected)


@pytest.mark.parametrize("density", [1, 2])
def test_a_chip_sets_the_damping_shows_it_and_drops_no_stone(start, density):
    app = start(density=density)
    send(app, *click(LONG_CHIP))
    assert app.desk.scene.world.tank.damping == 0.999
    assert app.desk.scene.world.tank.still
    red, _, blue = app.display.picture()[(LONG_CHIP[1] - 13) * density, LONG_CHIP[0] * density]
    assert red > 200 > blue


def test_a_drag_that_starts_on_the_water_passes_over_the_chips(start):
    app, (down, _) = start(), click((485, 300))
    send(app, down, move(LONG_CHIP, held=True), click(LONG_CHIP)[1])
    assert app.desk.scene.world.tank.damping == 0.99
    assert app.desk.scene.world.tank.heights[120, 121] > 0


def test_a_button_released_elsewhere_ends_the_drag(start):
    app = start()
    send(app, click((100, 300))[0], move((800, 300)), frames=1)
    assert not app.desk.scene.world.tank.heights[:, 60:].any()


def test_fingers_work_at_once_and_their_mouse_echo_is_ignored(start):
    app = start()
    downs = finger("DOWN", 1, 0.1, 0.2), finger("DOWN", 2, 0.1, 0.6)
    moves = finger("MOTION", 1, 0.9, 0.2), finger("MOTION", 2, 0.9, 0.6)
    tap = [finger(kind, 3, LONG_CHIP[0] / 960, LONG_CHIP[1] / 540) for kind in ("DOWN", "UP")]
    send(app, *downs, *click((96, 108), touch=True), *tap, *moves)
    column = app.desk.scene.world.tank.heights[:, 120]
    assert min(column[27], column[81]) > 0.3
    assert column[54] == 0
    assert len(app.desk.scene.frame().scenery.splashes) == 2
    assert app.desk.scene.world.tank.damping == 0.999


@pytest.mark.parametrize(
    ("event", "damping"),
    [
        (key("1", scancode=pygame.KSCAN_1), 0.97),
        (key("AMPERSAND", scancode=pygame.KSCAN_1), 0.97),  # AZERTY
        (key("QUOTEDBL", scancode=pygame.KSCAN_3), 0.999),
        (key("KP_3", scancode=pygame.KSCAN_KP_3), 0.999),
        (key("1", scancode=pygame.KSCAN_1, mod=pygame.KMOD_LCTRL), 0.99),
    ],
)
def test_digits_go_by_their_place(start, event, damping):
    app = start()
    send(app, event)
    assert app.desk.scene.world.tank.damping == damping


@pytest.mark.parametrize(
    ("event", "rains"),
    [
        (key("r", scancode=pygame.KSCAN_O), True),  # Dvorak
        (key("k", scancode=pygame.KSCAN_R), False),
        (key(code=0x43A, scancode=pygame.KSCAN_R), True),  # Russian
    ],
)
def test_letters_go_by_what_they_type_where_they_can(start, event, rains):
    app = start()
    send(app, event)
    assert bool(app.desk.scene.world.rain) == rains


def test_pause_holds_the_water_and_a_dot_takes_one_step(start):
    twin = start(rain=50)
    app = start(rain=50)
    send(app, key("SPACE"), frames=30)
    send(app, key("PERIOD"))
    twin.desk.scene.step()
    np.testing.assert_array_equal(
        app.desk.scene.world.tank.heights, twin.desk.scene.world.tank.heights
    )


def test_the_wheel_sizes_the_stone_within_limits(start):
    app = start()
    for notches, radius in ((1, 4.6), (99, 12), (-99, 3)):
        send(app, pygame.Event(pygame.MOUSEWHEEL, precise_y=notches))
        assert app.desk.scene.size == pytest.approx(radius)


def test_escape_closes_the_panel_before_it_quits(start):
    app = start()
    send(app, key("h"))
    send(app, key("ESCAPE"))
    assert app.desk.running
    assert not app.controls.panel_open
    send(app, key("ESCAPE"))
    assert not app.desk.running


def test_the_controls_fade_and_then_nothing_is_drawn_until_something_happens(start):
    app = start((480, 270))
    with_controls = app.display.picture()
    drawn = [app.tick(FRAME, []) for _ in range(480)]
    assert sum(drawn) < 45
    assert not any(drawn[-60:])
    bare = app.display.picture()
    assert np.abs(bare - with_controls).max() > 100
    send(app, move((50, 50)), frames=15)
    np.testing.assert_array_equal(app.display.picture(), with_controls)


def test_a_tap_where_faded_chips_were_drops_a_stone(start):
    app = start()
    send(app, frames=480)
    send(app, finger("DOWN", 1, LONG_CHIP[0] / 960, LONG_CHIP[1] / 540))
    assert not app.desk.scene.world.tank.still


def test_pictures_are_saved_without_the_controls_and_never_over_each_other(
    start, tmp_path, monkeypatch
):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path)
    app = start((480, 270))
    send(app, key("p"), key("p"), key("p"))
    eventually(lambda: sum(path.stat().st_size > 0 for path in tmp_path.glob("*/*.png")) == 3)
    send(app, frames=800)
    assert app.controls.message.startswith(f"Saved {tmp_path}")
    for path in tmp_path.glob("*/*.png"):
        np.testing.assert_array_equal(Image.open(path), app.display.picture())


def test_a_picture_that_cannot_be_saved_is_a_message(start, tmp_path, monkeypatch):
    blocker = tmp_path / "100%s ## file"
    blocker.touch()
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: blocker)
    app = start()
    send(app, key("p"))
    assert str(blocker) in eventually(lambda: send(app) or app.controls.message)
    assert app.controls.message.startswith("Not saved")
    assert app.desk.running


def test_resizing_down_to_one_pixel_leaks_no_textures(start, gl):
    app, random, marks = start(rain=50), np.random.default_rng(0), []
    send(app, key("h"))
    for size in [(1, 1), *random.integers(1, 900, (40, 2)).tolist(), (1, 1)]:
        app.display.resize(size)
        send(app, click((0, 0))[0], move((2000, 900), held=True), frames=2)
        if size == (1, 1):
            gc.collect()
            marks.append(sum(type(thing).__name__ == "Texture" for thing in gc.get_objects()))
    assert marks[-1] <= marks[0] + 1  # an atlas may be waiting to go
    assert np.isfinite(app.desk.scene.world.tank.heights).all()
