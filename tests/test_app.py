"""The live loop with the plain pool in it."""

import gc

import numpy as np
import pygame
import pytest
from PIL import Image

from ripples.clock import SECOND
from tests.desktop import eventually
from tests.driver import FRAME, click, finger, key, move


@pytest.mark.slow
def test_the_same_input_gives_the_same_water_at_any_frame_rate(start):
    script = {1: click((100, 100)), 2: [key(scancode=pygame.KSCAN_3)], 7: click((220, 60))}
    waters = []
    for rate in (30, 60, 144, 240):
        app = start((320, 180), rain=30)
        for frame in range(2 * rate):
            sixth, late = divmod(6 * frame, rate)
            elapsed = (frame + 1) * SECOND // rate - frame * SECOND // rate
            app.turn(elapsed, [] if late else script.get(sixth, []))
        waters.append(app.tank.heights.copy())
    for water in waters[1:]:
        np.testing.assert_array_equal(water, waters[0])


@pytest.mark.parametrize("density", [1, 1.5, 2])
@pytest.mark.parametrize("size", [(960, 540), (500, 700), (1400, 420)])
def test_a_click_shows_under_the_pointer_in_the_next_frame(start, size, density):
    app, at = start(size, density), (size[0] // 2 - 130, size[1] // 2 + 20)
    before = app.picture()
    assert app.turn(0, click(at))  # no time passes, so no step is taken
    rows, columns = np.nonzero(np.abs(app.picture() - before).max(axis=2) > 40)
    middle = [(axis.min() + axis.max()) / 2 / density for axis in (columns, rows)]
    columns, rows = app.world.grid
    scale = min(size[0] / columns, size[1] / rows)
    assert middle == pytest.approx(at, abs=scale)
    expected = (columns - 1) / 2 - 129.5 / scale, (rows - 1) / 2 + 20.5 / scale
    assert app.scene.frame().scenery.splashes[0, :2] == pytest.approx(expected)


@pytest.mark.parametrize("density", [1, 2])
def test_a_chip_sets_the_damping_shows_it_and_drops_no_stone(start, density):
    app = start(density=density)
    app.press("Long")
    assert app.tank.damping == 0.999
    assert app.tank.still
    x, y = app.spot("Long")
    red, _, blue = app.picture()[(y - 13) * density, x * density]
    assert red > 200 > blue


def test_a_drag_that_starts_on_the_water_passes_over_the_chips(start):
    app = start()
    chip = app.spot("Long")
    down, _ = click((chip[0], 300))
    app.send(down, move(chip, held=True), click(chip)[1])
    assert app.tank.damping == 0.99
    assert app.tank.heights[120, chip[0] // 4] > 0


def test_a_button_released_elsewhere_ends_the_drag(start):
    app = start()
    app.send(click((100, 300))[0], move((800, 300)), frames=1)
    assert not app.tank.heights[:, 60:].any()


def test_fingers_work_at_once_and_their_mouse_echo_is_ignored(start):
    app = start()
    downs = finger("DOWN", 1, 0.1, 0.2), finger("DOWN", 2, 0.1, 0.6)
    moves = finger("MOTION", 1, 0.9, 0.2), finger("MOTION", 2, 0.9, 0.6)
    x, y = app.spot("Long")
    tap = [finger(kind, 3, x / 960, y / 540) for kind in ("DOWN", "UP")]
    app.send(*downs, *click((96, 108), touch=True), *tap, *moves)
    column = app.tank.heights[:, 120]
    assert min(column[27], column[81]) > 0.3
    assert column[54] == 0
    assert len(app.scene.frame().scenery.splashes) == 2
    assert app.tank.damping == 0.999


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
    app.send(event)
    assert app.tank.damping == damping


@pytest.mark.parametrize(
    ("event", "rains"),
    [
        (key("r", scancode=pygame.KSCAN_O), True),  # Dvorak
        (key("k", scancode=pygame.KSCAN_R), False),
        (key("r", scancode=pygame.KSCAN_S), False),  # Colemak, where it moves the pointer
        (key("r", scancode=pygame.KSCAN_S, mod=pygame.KMOD_LSHIFT), True),
        (key(code=0x43A, scancode=pygame.KSCAN_R), True),  # Russian
    ],
)
def test_letters_go_by_what_they_type_where_they_can(start, event, rains):
    app = start()
    app.send(event)
    assert bool(app.world.rain) == rains


def test_pause_holds_the_water_and_a_dot_takes_one_step(start):
    twin = start(rain=50)
    app = start(rain=50)
    app.send(key("SPACE"), frames=30)
    app.send(key("PERIOD"))
    twin.scene.tick()
    np.testing.assert_array_equal(app.tank.heights, twin.tank.heights)


def test_the_wheel_sizes_the_stone_within_limits(start):
    app = start()
    for notches, radius in ((1, 4.6), (99, 12), (-99, 3)):
        app.send(pygame.Event(pygame.MOUSEWHEEL, precise_y=notches))
        assert app.scene.size == pytest.approx(radius)


def test_escape_closes_the_panel_before_it_quits(start):
    app = start()
    app.send(key("h"))
    app.send(key("ESCAPE"))
    assert app.running
    assert not app.panel_open
    app.send(key("ESCAPE"))
    assert not app.running


def test_the_controls_fade_and_then_nothing_is_drawn_until_something_happens(start):
    app = start((480, 270))
    app.wait(30)  # the breeze dies away
    assert not any(app.turn(FRAME, []) for _ in range(60))
    bare = app.picture()
    app.send(key("SPACE"), frames=15)
    assert np.abs(bare - app.picture()).max() > 100
    drawn = [app.turn(FRAME, []) for _ in range(480)]
    assert sum(drawn) < 45
    assert not any(drawn[-60:])
    np.testing.assert_array_equal(app.picture(), bare)


def test_a_tap_where_faded_chips_were_drops_a_stone(start):
    app = start()
    x, y = app.spot("Long")
    app.wait(8)
    app.send(finger("DOWN", 1, x / 960, y / 540))
    assert not app.tank.still


@pytest.mark.slow
def test_pictures_are_saved_without_the_controls_and_never_over_each_other(
    start, renderers, tmp_path, monkeypatch
):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path)
    app = start((480, 270), rain=4)
    app.send(key("SPACE"), key("p"), key("p"), key("p"))
    assert app.message.startswith(f"Saved {tmp_path}")
    pictures = [np.asarray(Image.open(path)) for path in tmp_path.glob("*/*.png")]
    np.testing.assert_array_equal(pictures, [renderers.photograph(app.frame(), (480, 270))] * 3)


def test_a_picture_that_cannot_be_saved_is_a_message(start, tmp_path, monkeypatch):
    blocker = tmp_path / "100%s ## file"
    blocker.touch()
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: blocker)
    app = start()
    app.send(key("p"))
    assert str(blocker) in eventually(lambda: app.send() or app.message)
    assert app.message.startswith("Not saved")
    assert app.running


def test_resizing_down_to_one_pixel_leaks_no_textures(start, gl):
    app, random, marks = start(rain=50, seen=True), np.random.default_rng(0), []
    app.send(key("h"))
    for size in [(1, 1), *random.integers(1, 900, (12, 2)).tolist(), (1, 1)]:
        app.display.resize(size)
        app.send(click((0, 0))[0], move((2000, 900), held=True), frames=2)
        if size == (1, 1):
            gc.collect()
            marks.append(sum(type(thing).__name__ == "Texture" for thing in gc.get_objects()))
    assert marks[-1] <= marks[0] + 1  # an atlas may be waiting to go
    assert np.isfinite(app.tank.heights).all()
