"""What the shaders draw. `pytest --repaint` rewrites the references in tests/pictures."""

import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ripples.actions import Drag, Press
from ripples.data import SHADERS
from ripples.palette import RAMPS
from ripples.render import glsl
from ripples.render.gl import with_defines
from ripples.render.pool.canvas import SHARED_CONSTANTS
from ripples.render.renderers import Renderers
from ripples.scenes.pool.scene import Pool
from tests.scripts import play, run, stroke

HERE = Path(__file__).parent
STAGES = sorted(
    p.relative_to(SHADERS) for p in SHADERS.rglob("*") if p.suffix in (".vert", ".frag")
)
LOOKS = sorted(path.stem for path in (SHADERS / "pool" / "looks").glob("*.glsl"))
STONES = Press(60, 55), 40, Press(150, 80), 30, Press(200, 40), 10
EYES = {  # in linear light, the red and green signals become one mixture (Viénot and others, 1999)
    "protanope": [[0.112, 0.888, 0], [0.112, 0.888, 0], [0, 0, 1]],
    "deuteranope": [[0.293, 0.707, 0], [0.293, 0.707, 0], [-0.02, 0.02, 1]],
}
THINGS = {
    "damping": 0.999,
    "wall": [{"line": [[60, -30], [60, 40], [80, 60]]}, {"circle": [200, 30, 18]}],
    "shallow": [{"polygon": [[150, 70], [240, 60], [240, 135], [190, 135]]}],
    "source": [{"at": [100, 100]}],
    "probe": [{"at": [170, 60]}],
    "ruler": [{"line": [[90, 80], [140, 75]]}],
    "duck": [{"at": [30, 30]}],
    "nest": [{"at": [140, 25]}],
    "drain": [{"at": [30, 90]}],
    "lily": [{"ellipse": [135, 115, 25, 14]}],
}
REFERENCES = {
    "stones": ((480, 270), STONES, {}),
    "wake-on-deck": ((320, 320), (Press(30, 100), 20, Drag(200, 40), 15), {}),
    "downpour": ((480, 270), (240,), {"rain": 200, "damping": 0.999}),
    "things": ((480, 270), (200,), THINGS),
    "height": ((320, 180), (200,), THINGS | {"view": "height", "edges": "open"}),
    "intensity": ((320, 180), (300,), THINGS | {"view": "intensity", "edges": "open"}),
}


@pytest.fixture
def draw(renderers):
    return lambda frame, size=(960, 540): np.asarray(renderers.photograph(frame, size), float)


@pytest.mark.parametrize("name", REFERENCES)
def test_matches_the_reference(draw, name, request):
    size, script, settings = REFERENCES[name]
    picture, path = draw(play(*script, **settings).frame(), size), HERE / "pictures" / f"{name}.png"
    if request.config.getoption("--repaint"):
        Image.fromarray(picture.astype(np.uint8)).save(path, optimize=True)
    difference = np.abs(picture - np.asarray(Image.open(path)))
    failed = path.parent / "failed" / path.name
    # Drivers differ in the last bits, and in which side of a seam a pixel falls on.
    alike = difference.mean() < 1 and (difference > 24).mean() < 0.004
    if not alike:
        failed.parent.mkdir(exist_ok=True)
        Image.fromarray(np.vstack([picture, difference]).astype(np.uint8)).save(failed)
    assert alike, f"the picture and its difference are in {failed}"


@pytest.mark.parametrize("size", [(960, 540), (600, 900), (1500, 400)])
def test_a_ring_is_round_and_around_its_stone_in_any_picture(draw, size):
    still, ring = (draw(play(*script).frame(), size) for script in ((), (Press(100, 60), 30)))
    rows, columns = np.nonzero((ring - still)[..., 1] > 50)
    scale = min(size[0] / 240, size[1] / 135)
    assert np.ptp(columns) == pytest.approx(np.ptp(rows), abs=1.5 * scale)
    middle = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
    stone = size[0] / 2 - 19.5 * scale, size[1] / 2 - 7 * scale
    assert middle == pytest.approx(stone, abs=scale)


def test_the_grids_own_noise_does_not_show(draw):
    still = play().frame()
    checkers = 0.05 * (-1.0) ** np.add.outer(np.arange(135), np.arange(240))
    noisy = replace(still, heights=checkers.astype(np.float32))
    assert np.abs(draw(noisy) - draw(still))[60:-60, 60:-60].mean() < 0.2


@pytest.mark.parametrize("rain", [4, 200])
def test_a_small_picture_is_a_large_one_scaled_down(draw, rain):
    """Detail that is drawn finer than a pixel, and so would shimmer, shows as a difference."""
    frame = play(1200, rain=rain, damping=0.999).frame()
    reduced = draw(frame, (3840, 2160)).reshape(540, 4, 960, 4, 3).mean(axis=(1, 3))
    difference = np.abs(draw(frame) - reduced)
    assert difference.mean() < 2.5
    assert (difference > 40).mean() < 0.003


def test_the_wildest_water_neither_whites_out_nor_goes_dark(draw):
    water = draw(play(3600, rain=1000, damping=1.0).frame())[30:-30, 30:-30]
    assert (water.min(axis=2) > 240).mean() < 0.02
    assert (water.max(axis=2) < 50).mean() < 0.001


@pytest.mark.parametrize("grid", [(16, 9), (64, 36), (1280, 720), (4096, 2304)])
def test_still_water_looks_the_same_on_any_grid(draw, grid):
    usual, other = (draw(play(grid=cells).frame()) for cells in ((240, 135), grid))
    assert np.abs(other.mean(axis=(0, 1)) - usual.mean(axis=(0, 1))).max() < 5


@pytest.mark.parametrize("size", [(1, 1), (2, 700), (333, 187), (961, 541)])
@pytest.mark.parametrize("grid", [(240, 135), (8, 8), (4096, 8), (700, 900)])
def test_every_pixel_is_painted(draw, size, grid):
    assert draw(play(grid=grid).frame(), size).max(axis=2).min() > 30


@pytest.mark.parametrize("size", [(2, 700), (333, 300), (961, 411)])
@pytest.mark.parametrize("grid", [(240, 135), (8, 8), (1200, 900)])
@pytest.mark.parametrize("edges", ["wall", "open"])
def test_every_pixel_is_painted_round_a_pool_of_another_shape(gl, size, grid, edges):
    pool = play(grid=grid, edges=edges, wall=[{"circle": [0, 0, grid[1] / 2], "outside": True}])
    assert np.asarray(Renderers(gl).photograph(pool.frame(), size)).max(axis=2).min() > 30


@pytest.mark.parametrize(
    ("path", "look"),
    [
        *((path, "sunny") for path in STAGES),
        *((Path(f"pool/{name}.frag"), look) for name in ("floor", "land") for look in LOOKS),
    ],
    ids=str,
)
def test_the_reference_compiler_accepts_the_shader(needs, path, look):
    needs("glslangValidator")
    defines = {"LOOK": look, **SHARED_CONSTANTS}
    command = ["glslangValidator", "--stdin", "-S", path.suffix[1:]]
    source = with_defines(glsl.source(path.as_posix(), defines), defines).encode(
        "ascii"
    )  # some drivers refuse anything else
    done = subprocess.run(command, input=source, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


def test_a_thin_slanted_wall_has_a_smooth_edge_and_a_shadow(draw):
    plain, walled = (
        draw(play(wall=walls).frame(), (1920, 1080))
        for walls in ([], [{"line": [[60, 30], [180, 100]], "width": 0.1}])
    )
    columns = np.arange(600, 1300)
    edge = (walled[:, columns, 0] - plain[:, columns, 0] > 50).argmax(axis=0)
    assert np.abs(edge - np.polyval(np.polyfit(columns, edge, 1), columns)).max() < 1.5  # pixels
    sunny, shaded = ((walled - plain)[edge + down, columns, 1].mean() for down in (-24, 30))
    assert abs(sunny) < 2
    assert shaded < -20


def test_long_waves_show_as_well_as_short_ones(draw):
    def swing(wavelength):
        pool = play(
            500, edges="open", damping=0.999, source=[{"at": [120, 67], "wavelength": wavelength}]
        )
        return np.abs(draw(pool.frame()) - draw(play(edges="open").frame())).mean()

    assert swing(40) > swing(12) / 2


def test_an_edit_leaves_the_picture_that_a_fresh_start_gives(draw):
    pool = play(*stroke("wall", (40, 40), (90, 60), (100, 110)), *stroke("lily", (180, 40)))
    draw(pool.frame())
    edited = draw(run(pool, *stroke("erase", (90, 60)), *stroke("erase", (180, 40))).frame())
    draw(play().frame())
    np.testing.assert_array_equal(edited, draw(Pool(pool.plan).frame()))


@pytest.mark.parametrize("view", RAMPS)
@pytest.mark.parametrize("eye", EYES)
def test_the_views_can_be_read_without_red_or_green(view, eye):
    seen = np.array(RAMPS[view]) ** 2.2 @ np.transpose(EYES[eye])
    seen = np.clip(seen, 0, 1) ** (1 / 2.2)
    gaps = np.linalg.norm(seen[:, None] - seen[None], axis=2) + np.eye(len(seen))
    assert gaps.min() > 0.25
