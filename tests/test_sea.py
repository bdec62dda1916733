"""The sea's rules, its mesh and its pacing, with no GPU."""

import math

import msgspec
import numpy as np
import pytest

from ripples.actions import (
    Adjust,
    Calm,
    Choose,
    Drag,
    Lift,
    NextView,
    Press,
    ResizeStone,
    Steer,
    ToggleCamera,
)
from ripples.events import Happened
from ripples.render.sea import quadtree
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import parse_plan, read_plan
from ripples.scenes.sea.camera import CLEARANCE, HALF_VIEW
from ripples.scenes.sea.duck import MOORING
from ripples.scenes.sea.rings import MOST_PATCHES, SIDE, SLOWER
from ripples.scenes.sea.scene import Sea
from ripples.scenes.sea_plan import SeaPlan, Viewpoint
from ripples.scenes.writing import format_plan
from ripples.sea import sandbank, surface
from ripples.sea.limits import LIMITS
from ripples.ui_model import Slider
from tests.test_ocean import TABLE


def sail(name, *script):
    """A built-in sea after a script of actions, viewpoints, and numbers of steps."""
    sea = Sea(read_plan(built_in()[name]))
    return carry_on(sea, *script)


def carry_on(sea, *script):
    sea.heard = []
    for line in script:
        if isinstance(line, int):
            sea.heard += sea.tick(steps=line)
        elif isinstance(line, Viewpoint):
            sea.viewpoint = line
            sea.frame()
        else:
            sea.heard += sea.tick([line], 0)
    return sea


def afloat(sea, berth):
    """Where the water of a berth is in the last frame."""
    return np.insert(berth, 1, 0) + sea.offset(np.array(berth))


def in_picture(frame, point):
    """Where a point shows, in the units of the sea's actions."""
    right, up, ahead = frame.pose.axes @ (point - frame.pose.eye)
    return right / ahead / HALF_VIEW, -up / ahead / HALF_VIEW


def test_the_presets_are_the_seas_of_the_table_and_show_as_chosen():
    sea = sail("sea")
    for name, (wind, fetch, *_) in zip(("Calm", "Breezy", "Choppy", "Storm"), TABLE, strict=True):
        weather = carry_on(sea, Choose(name)).frame().waves.weather
        assert (weather.wind, weather.fetch_km) == (wind, fetch)
        assert [button.text for button in sea.bar() if button.on] == [name]


@pytest.mark.parametrize("name", ["sea", "swell"])
def test_every_slider_changes_the_frame_at_once_and_saves_at_both_ends(name):
    def look():
        frame = sea.frame()
        return sea.offset(np.array([3.0, 4.0])).tolist(), frame.air

    sea = sail(name, 5)
    for slider in [offer for offer in sea.panel()[0].controls if isinstance(offer, Slider)]:
        for value in (-1e9, 1e9):
            before = look()
            sea.tick([Adjust(slider.name, value)], 0)
            assert look() != before
            assert msgspec.convert(msgspec.to_builtins(sea.plan), type(sea.plan)) == sea.plan
        sea.tick([Adjust(slider.name, slider.value)], 0)


def test_a_saved_sea_opens_as_it_was_left():
    sea = sail("sea", Adjust("wind", 11.5), Choose("High up"), ToggleCamera(), Steer(0.123, 0.5))
    again = Sea(parse_plan(format_plan(sea.plan)))
    assert np.array_equal(again.frame().waves.derivatives, sea.frame().waves.derivatives)
    np.testing.assert_allclose(again.frame().pose.eye, sea.frame().pose.eye, atol=0.01)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        *((f"[sea]\n{key} = {low - 1}", key) for key, (low, _) in LIMITS.items()),
        *((f"[sea]\n{key} = {high + 0.1}", key) for key, (_, high) in LIMITS.items()),
        ("[swell]\nripples = nan", "ripples"),
        ("[swell.camera]\nheight = 0", "height"),
        ("[[swell.wave]]\nwavelength = 9\ndirection = 0\nsteepness = 0.1", "wave"),
    ],
)
def test_a_value_out_of_range_is_named(text, key):
    with pytest.raises(ValueError, match=key):
        parse_plan(text)


def test_a_file_can_set_all_of_the_weather():
    assert set(SeaPlan.__struct_fields__) == {*LIMITS, "camera"}


@pytest.mark.parametrize("name", ["stormy", "swell"])
def test_a_stone_falls_where_the_pointer_meets_the_waves(name):
    sea = sail(name, 200)
    for point in ((0, 0.3), (-1.4, 0.9), (1.1, -0.1)):
        frame = sea.frame()
        sea.heard += sea.tick([Press(*point)], 0)
        berth = sea.frame().splashes[-1, :2]
        assert in_picture(frame, afloat(sea, berth)) == pytest.approx(point, abs=0.005)
    stones = [event for event in sea.heard if event.what is Happened.STONE_LANDED]
    assert [(cue.what, np.sign(cue.pan)) for cue in stones] == [
        (Happened.STONE_LANDED, pan) for pan in (0, -1, 1)
    ]


def test_a_stone_thrown_at_the_sky_is_lost():
    sea = sail("swell", Press(0, -0.9))
    assert not sea.frame().rings and not sea.heard


def test_a_ring_spreads_at_the_solvers_speed_and_then_is_gone():
    sea = sail("swell", Press(0, 0.4), Lift(), 40 * SLOWER)
    heights = sea.frame().rings[0].texels[SIDE // 2, SIDE // 2 :, 0]
    front = np.nonzero(heights > 0.3 * heights[20:].max())[0].max()
    assert front == pytest.approx(40 * math.sqrt(0.5), abs=4)
    assert not carry_on(sea, 480).frame().rings


def test_the_wheel_sizes_the_stone_and_a_drag_leaves_a_bounded_wake():
    small, large = (sail("swell", ResizeStone(n), Press(0, 0.4)) for n in (0, 5))
    assert large.frame().rings[0].width == pytest.approx(2 * small.frame().rings[0].width, rel=0.01)
    carry_on(small, *(Drag(math.sin(turn), 0.3 + 0.5 * math.cos(turn / 3)) for turn in range(20)))
    assert len(small.frame().rings) == MOST_PATCHES and small.viewpoint == Viewpoint()


def test_rings_push_the_duck_away():
    sea = sail("swell")
    sea.rings.drop((MOORING.real, MOORING.imag + 2.5), 0.6, 1)
    x, z = carry_on(sea, 300).duck.berth
    assert MOORING.imag - z > 0.3 > abs(MOORING.real - x)


def test_a_free_camera_flies_and_looks_around_and_a_click_still_drops_a_stone():
    sea = sail("swell", Steer(1, 1, 1))
    assert sea.viewpoint == Viewpoint()
    carry_on(sea, ToggleCamera(), Press(0, 0.3), Drag(-1, 0.3), Lift(), Steer(0, 1, 0.5))
    view = sea.viewpoint
    assert view.heading > 20 and view.height > Viewpoint().height and not sea.frame().rings
    assert math.degrees(math.atan2(view.z, view.x)) == pytest.approx(view.heading)
    assert carry_on(sea, Press(0, 0.4), Drag(0.005, 0.4), Lift()).frame().rings


def test_the_camera_never_ends_up_under_the_water():
    sea = sail("stormy", Adjust("choppiness", 1.5), ToggleCamera())
    clearances = []
    for _ in range(60):
        x, y, z = carry_on(sea, Steer(0.2, 0.4, -1), 6).frame().pose.eye
        clearances.append(y - surface.height_at(sea.offset, x, z))
    assert min(clearances) == pytest.approx(CLEARANCE)


def test_long_waves_die_down_over_the_sandbank():
    sea, around = sail("stormy"), np.random.default_rng(0).uniform(-25, 25, (500, 2))
    deep = np.concatenate([around + 300 * step for step in range(1, 6)])
    assert sea.offset(around + sandbank.CENTRE)[:, 1].std() < 0.2 * sea.offset(deep)[:, 1].std()
    edge = np.linspace(-1, 1, 50)
    rim = np.concatenate([np.c_[edge, 0 * edge + side] for side in (-1, 1)])
    assert sandbank.depth_at(sandbank.CENTRE + sandbank.REACH * np.r_[rim, rim[:, ::-1]]).min() > 60


def test_calming_flattens_the_sea_until_the_wind_raises_it_again():
    sea, berth = sail("swell", Press(0, 0.4), 10, Calm()), np.array([5.0, 5.0])
    assert not sea.frame().rings and not sea.offset(berth).any()
    assert carry_on(sea, 1000).frame().vigour == 1


def test_foam_is_the_same_whether_or_not_frames_were_drawn():
    watched, unwatched = sail("stormy"), sail("stormy", 360)
    for _ in range(60):
        carry_on(watched, 6).frame()
    one, other = (sea.frame().waves.displacement[:2, ..., 3] for sea in (watched, unwatched))
    assert other.mean() == pytest.approx(one.mean(), rel=0.05)


def test_the_views_go_round():
    sea = sail("swell")
    views = [carry_on(sea, NextView()).frame().view for _ in range(4)]
    assert views == ["Normals", "Foam", "Mesh", "Water"]


@pytest.mark.parametrize("berth", [(0, 0.8, 0), (100_000.3, 4.5, -77.7), (-31, 700, 2049)])
def test_tiles_cover_the_sea_once_and_can_morph_into_their_neighbours(berth):
    berth = np.array(berth, float)
    tiles = quadtree.select(berth, np.zeros((0, 4)), 1.0)
    corners, widths = tiles[:, :2], tiles[:, 2]
    random = np.random.default_rng(0)
    for point in (
        berth[::2]
        + random.uniform(-1, 1, (300, 2)) * berth[1] * np.geomspace(0.1, 900, 300)[:, None]
    ):
        assert quadtree.touching(tiles, point, 0).sum() == 1

    # Where two sizes meet, sea/mesh.vert has finished morphing one and not begun on the other.
    for corner, width in zip(corners, widths, strict=True):
        for point in corner + width * np.array([[0, 0], [0, 1], [1, 0], [1, 1]]):
            coarsest = widths[quadtree.touching(tiles, point, 1e-3)].max()
            if coarsest > width:
                distance = math.dist(berth, (point[0], 0, point[1]))
                assert coarsest == 2 * width
                assert quadtree.RANGE <= distance / coarsest <= quadtree.RANGE + 1.42
