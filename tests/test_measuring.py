"""The tank's instruments, used as a newcomer would: in the window alone."""

import csv
import math
import re

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from ripples.actions import Adjust, Duplicate, Undo
from ripples.scenes.measuring import crossing_spacing, peak_places
from tests.driver import click, key, move
from tests.scripts import play, run, stroke


def numbers(text):
    return [float(number) for number in re.findall(r"\d+\.?\d*", text)]


def use(app, tool, start, end=None):
    app.press(tool)
    app.drag(start, end or start)


def set_to(app, slider, text):
    app.press(f"{slider} value")
    app.type(text)


@pytest.fixture
def tank(start):
    """An empty tank of cells half a centimetre wide, whose waves run 24 cm a second."""
    app = start(scene="tank")
    app.send(key("h"))
    set_to(app, "A cell is", "0,5 cm")
    set_to(app, "Wave speed", "24")
    return app


def test_the_speed_is_the_frequency_times_the_wavelength(tank):
    use(tank, "Waves", (10, 0), (10, 134))
    set_to(tank, "Frequency", "3 Hz")
    use(tank, "Probe", (100, 110))
    use(tank, "Ruler", (30, 100), (130, 100))
    tank.press("Height")
    tank.tick([], 600)
    probe, ruler = tank.scene.hud().graphs
    (period, frequency), (wavelength,) = numbers(probe.note), numbers(ruler.note)
    assert (frequency, period) == approx((3, 1 / 3), rel=0.005)
    assert frequency * wavelength == approx(24, rel=0.02)
    assert [label.text for label in tank.scene.hud().labels] == ["50 cm"]
    assert numbers(tank.scene.hud().status)[0] == approx(probe.span[1], abs=1e-3)


def test_two_slits_follow_youngs_law(tank):
    use(tank, "Waves", (10, 0), (10, 134))
    set_to(tank, "Wavelength", "5")
    use(tank, "Slits", (40, 67))
    set_to(tank, "Spacing", "20")
    use(tank, "Ruler", (160, 2), (160, 132))
    tank.press("Intensity")
    tank.tick([], 900)
    first, middle, last = numbers(tank.scene.hud().graphs[0].note)
    assert middle == approx(65 / 2, abs=0.3)
    assert 20 * math.sin(math.atan((last - first) / 2 / 60)) == approx(5, rel=0.03)


@pytest.mark.parametrize(("text", "named"), [("fast", "not a number"), ("9999", "from 4 to 400")])
def test_a_bad_value_is_named_and_changes_nothing(tank, text, named):
    use(tank, "Waves", (50, 50))
    before = tank.scene.plan
    set_to(tank, "Wavelength", text)
    assert named in tank.message + getattr(tank.screens[-1], "_question", "")
    assert tank.scene.plan == before


def test_a_graph_can_be_dragged_away_and_drops_no_stone(start):
    app = start(probe=[{"at": [50, 50]}])
    x, y = app.spot("probe 1")
    down, up = click((x, y))
    for event in (move((x, y)), down, move((x - 400, y + 200), held=True), up):
        app.send(event)
    assert app.spot("probe 1") == (x - 400, y + 200) and app.tank.still


def test_a_handout_is_mostly_white_and_the_probes_go_to_a_csv(start, home):
    app = start(scene="two-sources")
    app.tick([], 300)
    app.send(key("SPACE"), key("h"))
    app.press("Handout")
    app.press("Probes as CSV")
    (picture,), (table,) = home.glob("Pictures/Ripples/*"), home.glob("Documents/Ripples/*")
    page = np.asarray(Image.open(picture))
    assert page.mean() > 180 and (page.max(axis=2) < 60).any()
    names, *rows = csv.reader(table.read_text().splitlines())
    graph = app.scene.hud().graphs[0]
    assert names[:2] == ["seconds", graph.name] and len(rows) == app.world.steps
    assert [*map(float, rows[-1][:2])] == approx([graph.span[1], graph.values[-1]], abs=1e-6)


def test_a_line_is_reshaped_by_its_handles_turned_and_copied():
    pool = play(*stroke("straight", (20, 20), (60, 20)), *stroke("move", (40, 20)))
    assert pool.hud().handles == [(20, 20), (60, 20)]
    _, *dragging = stroke("move", (60, 21), (80, 20))
    assert run(pool, *dragging).plan.wall[0].line == ((20, 20), (80, 20))
    assert run(pool, Adjust("@turn", 90)).plan.wall[0].line == ((50, -10), (50, 50))
    assert run(pool, Adjust("@length", 20), Adjust("@y", 60)).plan.wall[0].line == (
        (50, 50),
        (50, 70),
    )
    assert [wall.centre for wall in run(pool, Duplicate()).plan.wall] == [(50, 60), (60, 70)]
    assert len(run(pool, Undo()).plan.wall) == 1


@pytest.mark.parametrize("period", [7.3, 20, 55.5])
def test_a_period_is_read_to_a_fraction_of_a_sample(period):
    wave = np.sin(math.tau * np.arange(120) / period + 1)
    assert crossing_spacing(wave + 0.2) == approx(period, rel=0.003)
    assert peak_places(np.sin(math.pi * np.arange(200) / period) ** 2)[1] == approx(
        1.5 * period, rel=0.01
    )


def test_still_or_jumbled_water_has_no_period():
    assert not crossing_spacing(np.zeros(99))
    assert not crossing_spacing(np.random.default_rng(0).normal(size=99))
