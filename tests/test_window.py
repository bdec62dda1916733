"""The real window on a private X server, driven by xdotool and judged from screenshots."""

import math
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import Image

from ripples.scenes.reading import read_plan
from tests.desktop import RIPPLES, environment, eventually, running, toy
from tests.driver import key


def steady(pool):
    """A screenshot, once the picture has stopped changing."""

    def twice_alike():
        first = pool.screenshot()
        time.sleep(0.3)
        return [first] if first.any() and np.array_equal(first, pool.screenshot()) else None

    return eventually(twice_alike)[0]


def changed(pool, before):
    """Where the picture differs from `before`, away from the hint and the chips."""
    mask = np.abs(steady(pool) - before).max(axis=2) > 30
    mask[:90] = mask[-90:] = False
    return mask


@pytest.fixture
def chips(start):
    """A plain spot on the chip of each digit."""
    spots = map(start().spot, ("Short", "Medium", "Long"))
    return {digit: (x, y - 13) for digit, (x, y) in zip("123", spots, strict=True)}


def lit_chips(pool, chips):
    shot = pool.screenshot()
    return [name for name, (x, y) in chips.items() if shot[y, x, 0] > 200 > shot[y, x, 2]]


@pytest.fixture
def paused(display, tmp_path):
    with toy(display, "--rain", "0", "--breeze", "0", "--quality", "low", HOME=tmp_path) as pool:
        pool.move(20, 200)
        pool.key("space")
        yield pool


def test_it_opens_on_moving_water_and_escape_quits_quietly(display):
    with toy(display) as pool:
        first = eventually(lambda: [s] if (s := pool.screenshot()).any() else None)[0]
        assert first[..., 2].mean() > 140 > first[..., 0].mean()
        eventually(lambda: np.abs(pool.screenshot() - first)[100:400].max() > 40)
        pool.key("Escape")
        assert pool.process.wait(30) == 0
        assert pool.process.stderr.read() == ""


@pytest.mark.slow
@pytest.mark.parametrize("size", [(960, 540), (1500, 1100), (500, 800)])
def test_a_click_lands_under_the_pointer_after_a_resize(paused, size):
    paused.xdotool("windowmove", paused.window, 0, 0, "windowsize", paused.window, *size)
    eventually(lambda: tuple(paused.box()[2:]) == size)
    before, at = steady(paused), (size[0] * 3 // 4, size[1] // 2 - 40)
    assert before.max(axis=2).min() > 10  # all of the new size is painted
    paused.move(*at, "click", 1)
    eventually(lambda: changed(paused, before).any())
    rows, columns = np.nonzero(changed(paused, before))
    cell = math.sqrt(math.prod(size) / (240 * 135))  # pixels; the stone's shadow falls to one side
    assert (columns.mean(), rows.mean()) == pytest.approx(at, abs=cell)


@pytest.mark.slow
def test_a_drag_in_one_jump_leaves_an_unbroken_wake(paused):
    before = steady(paused)
    paused.move(150, 270, "mousedown", 1)
    paused.move(800, 270, "mouseup", 1)
    eventually(lambda: changed(paused, before)[250:290, 150:800].any(axis=0).all())
    paused.key("c")
    eventually(lambda: not changed(paused, before).any())


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["us", "fr", "ru"])
def test_the_digit_keys_light_their_chips_on_any_layout(display, needs, chips, layout):
    needs("setxkbmap")
    subprocess.run(["setxkbmap", layout], env=environment(DISPLAY=display), check=True)
    with toy(display) as pool:
        pool.move(*chips["1"])  # which keeps the chips from fading
        for name, keycode in (("3", 12), ("1", 10), ("2", 11)):
            pool.key(keycode)
            eventually(lambda name=name: lit_chips(pool, chips) == [name])


@pytest.mark.slow
def test_clicking_a_chip_drops_no_stone(chips, paused):
    before = steady(paused)
    paused.move(*chips["3"], "click", 1)
    eventually(lambda: lit_chips(paused, chips) == ["3"])
    assert not changed(paused, before).any()


@pytest.mark.slow
def test_a_picture_asked_for_just_before_quitting_is_saved(paused, tmp_path):
    paused.key("p", "p", "Escape")
    assert paused.process.wait(30) == 0
    saved = list(tmp_path.glob("Pictures/Ripples/*.png"))
    assert [np.shape(Image.open(path)) for path in saved] == [(540, 960, 3)] * 2


def draw_a_wall(pool, wall_tool):
    pool.key("h")
    steady(pool)
    pool.move(*wall_tool, "click", 1)
    before = steady(pool)
    pool.move(100, 200, "mousedown", 1)
    pool.move(500, 300, "mouseup", 1)
    return before


@pytest.fixture
def wall_tool(start):
    app = start()
    app.send(key("h"))
    return app.spot("Wall")


@pytest.mark.slow
@pytest.mark.parametrize("stops", ["SIGHUP", "SIGINT", "SIGTERM SIGHUP"])
def test_a_wall_drawn_with_the_mouse_and_a_clip_outlive_signals(wall_tool, paused, tmp_path, stops):
    before = draw_a_wall(paused, wall_tool)
    eventually(lambda: changed(paused, before)[250, 300])
    paused.key("g")
    eventually(lambda: np.abs(paused.screenshot() - before)[:40].max() > 60)
    for name in stops.split():
        paused.process.send_signal(getattr(signal, name))
    assert paused.process.wait(60) == 130
    (kept,), (clip,) = tmp_path.rglob("*.toml"), tmp_path.glob("Pictures/Ripples/*")
    assert "[[wall]]" in kept.read_text() and Image.open(clip).n_frames


@pytest.mark.slow
def test_a_wall_is_on_the_disk_before_a_kill(wall_tool, paused, tmp_path):
    draw_a_wall(paused, wall_tool)
    eventually(lambda: any(read_plan(path).wall for path in tmp_path.rglob("*.toml")))
    paused.process.kill()
    assert not (tmp_path / "Documents").exists()


@pytest.mark.slow
def test_the_window_leaves_the_compositor_alone(display, needs):
    needs("xprop")
    with toy(display) as pool:
        command = ["xprop", "-display", display, "-id", pool.window]
        properties = subprocess.check_output(command, text=True)
    assert "Ripples" in properties and "BYPASS_COMPOSITOR" not in properties


def test_the_input_method_and_the_screen_saver_are_left_alone(display):
    code = """from ripples.window.display import Display, pygame
window = Display((1920, 1200), False)  # with no window manager, nothing would enlarge it
for fullscreen, playing in ((False, True), (True, True), (True, False)):
    if fullscreen != window.fullscreen:
        window.toggle_fullscreen()
    window.keep_awake(playing)
    print(pygame.display.get_allow_screensaver(), window.typing)"""
    printed = subprocess.check_output(
        [sys.executable, "-c", code], env=environment(DISPLAY=display)
    )
    assert printed.split() == b"True False False False True False".split()


@pytest.mark.slow
def test_full_screen_and_minimising_under_a_window_manager(display, needs, tmp_path):
    needs("openbox", "wmctrl")
    ready, env = tmp_path / "ready", environment(DISPLAY=display, HOME=tmp_path)
    with running(["openbox", "--startup", f"touch '{ready}'"], env=env, stderr=subprocess.DEVNULL):
        eventually(ready.exists)
        with toy(display, "--fullscreen") as pool:
            for size, name in (
                ([1920, 1200], "Escape"),
                ([960, 540], "F11"),
                ([1920, 1200], "F11"),
            ):
                eventually(lambda size=size: pool.box()[2:] == size)
                time.sleep(0.3)
                pool.key(name)
            eventually(lambda: pool.box()[2:] == [960, 540])
            pool.key("F11")  # the window manager then takes it out of full screen
            eventually(lambda: pool.box()[2:] == [1920, 1200])
            subprocess.run("wmctrl -r :ACTIVE: -b remove,fullscreen".split(), env=env, check=True)
            eventually(lambda: pool.box()[2:] == [960, 540])
            for size in ([1920, 1200], [960, 540]):
                time.sleep(0.3)
                pool.key("F11")
                eventually(lambda size=size: pool.box()[2:] == size)
            pool.xdotool("windowminimize", "--sync", pool.window)
            pool.xdotool("windowactivate", "--sync", pool.window)
            time.sleep(0.3)
            shown = pool.screenshot()
            eventually(lambda: np.abs(pool.screenshot() - shown)[100:400].max() > 40)


def test_old_opengl_is_one_line(display):
    env = environment(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    done = subprocess.run(RIPPLES, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "OpenGL 3.3" in done.stderr
