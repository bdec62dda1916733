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
from ripples.render.gl import Target, with_defines
from ripples.render.pacing import Ladder
from ripples.render.pool.canvas import SHARED_CONSTANTS
from ripples.render.pool.grades import HARDWARE, SOFTWARE
from ripples.render.renderers import Renderers
from ripples.scenery.weather import CLIMATES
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
    "night": ((480, 270), STONES, {"look": "night"}),
    "pond": ((480, 270), (200,), THINGS | {"look": "pond"}),
    "stormy": ((480, 270), STONES, {"look": "stormy"}),
    "height": ((320, 180), (200,), THINGS | {"view": "height", "edges": "open"}),
    "intensity": ((320, 180), (300,), THINGS | {"view": "intensity", "edges": "open"}),
}


@pytest.fixture
def draw(renderers):
    return lambda frame, size=(960, 540): np.asarray(renderers.photograph(frame, size), float)


def unpainted(gl, frame, size):
    """The number of pixels through which what was there before still shows."""
    renderers, target, pictures = Renderers(gl, quality="low"), Target(gl, size, "f1"), []
    for before in (0, 1):
        target.framebuffer.clear(before, before, before, 1)
        renderers.draw(frame, target.framebuffer, size)
        pictures.append(np.frombuffer(target.framebuffer.read(), np.uint8).astype(int))
    return (np.abs(pictures[0] - pictures[1]) > 2).sum()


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
    scripts = (), (Press(100, 60), 30)
    still, ring = (draw(play(*script, breeze=0).frame(), size) for script in scripts)
    rows, columns = np.nonzero((ring - still)[..., 1] > 30)
    scale = min(size[0] / 240, size[1] / 135)
    assert np.ptp(columns) == pytest.approx(np.ptp(rows), abs=1.5 * scale)
    middle = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
    stone = size[0] / 2 - 19.5 * scale, size[1] / 2 - 7 * scale
    assert middle == pytest.approx(stone, abs=1.5 * scale)


@pytest.mark.parametrize("damping", [0.97, 0.99, 0.999])
@pytest.mark.parametrize("look", CLIMATES)
def test_a_stones_ring_is_the_plainest_ring_in_light_rain(draw, look, damping):
    """Averaged round a point, the picture swings more at the stone than anywhere else."""
    pool = play(600, Press(120, 67), 40, look=look, damping=damping, rain=4)
    green = draw(pool.frame(), (480, 270))[..., 1]
    circles = np.arange(24, 68)[:, None] * np.exp(2j * np.pi * np.arange(200) / 200)

    def swing(x, y):
        around = green[(y + circles.imag).astype(int), (x + circles.real).astype(int)].mean(axis=1)
        return np.abs(around[6:] - around[:-6]).max()

    elsewhere = [swing(x, y) for x in range(90, 400, 20) for y in (100, 120, 150, 170)]
    assert swing(241, 135) > 1.3 * max(elsewhere)


def test_the_grids_own_noise_does_not_show(draw):
    still = play(breeze=0).frame()
    checkers = 0.05 * (-1.0) ** np.add.outer(np.arange(135), np.arange(240))
    noisy = replace(still, heights=checkers.astype(np.float32))
    assert np.abs(draw(noisy) - draw(still))[60:-60, 60:-60].mean() < 0.2


@pytest.mark.slow
@pytest.mark.parametrize(("look", "rain"), [*((look, 4) for look in CLIMATES), ("sunny", 200)])
def test_a_small_picture_is_a_large_one_scaled_down(draw, look, rain):
    """Detail that is drawn finer than a pixel, and so would shimmer, shows as a difference."""
    frame = play(600, look=look, rain=rain, damping=0.999).frame()
    reduced = draw(frame, (1920, 1080)).reshape(540, 2, 960, 2, 3).mean(axis=(1, 3))
    difference = np.abs(draw(frame) - reduced)
    assert difference.mean() < 3
    assert (difference > 40).mean() < 0.007


def test_the_wildest_water_neither_whites_out_nor_goes_dark(draw):
    water = draw(play(3600, rain=1000, damping=1.0).frame())[30:-30, 30:-30]
    assert (water.min(axis=2) > 240).mean() < 0.02
    assert (water.max(axis=2) < 50).mean() < 0.001


@pytest.mark.parametrize("grid", [(16, 9), (64, 36), (1280, 720), (4096, 2304)])
def test_still_water_looks_the_same_on_any_grid(draw, grid):
    usual, other = (draw(play(grid=cells).frame())[20:-20, 20:-20] for cells in ((240, 135), grid))
    assert np.abs(other.mean(axis=(0, 1)) - usual.mean(axis=(0, 1))).max() < 5


@pytest.mark.parametrize("size", [(1, 1), (2, 700), (333, 187), (961, 541)])
@pytest.mark.parametrize("grid", [(240, 135), (8, 8), (4096, 8), (700, 900)])
def test_every_pixel_is_painted(gl, size, grid):
    assert unpainted(gl, play(grid=grid).frame(), size) == 0


@pytest.mark.parametrize("size", [(2, 700), (333, 300), (961, 411)])
@pytest.mark.parametrize("grid", [(240, 135), (8, 8), (1200, 900)])
@pytest.mark.parametrize("edges", ["wall", "open"])
def test_every_pixel_is_painted_round_a_pool_of_another_shape(gl, size, grid, edges):
    pool = play(grid=grid, edges=edges, wall=[{"circle": [0, 0, grid[1] / 2], "outside": True}])
    assert unpainted(gl, pool.frame(), size) == 0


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
        draw(play(wall=walls, breeze=0).frame(), (1920, 1080))
        for walls in ([], [{"line": [[60, 30], [180, 100]], "width": 0.1}])
    )
    columns = np.arange(600, 1300)
    edge = (walled[:, columns, 0] - plain[:, columns, 0] > 50).argmax(axis=0)
    assert np.abs(edge - np.polyval(np.polyfit(columns, edge, 1), columns)).max() < 1.5  # pixels
    sunny, shaded = ((walled - plain)[edge + down, columns, 1].mean() for down in (-50, 45))
    assert abs(sunny) < 2
    assert shaded < -20


def test_long_waves_show_as_well_as_short_ones(draw):
    def swing(wavelength):
        pool = play(
            500,
            breeze=0,
            edges="open",
            damping=0.999,
            source=[{"at": [120, 67], "wavelength": wavelength}],
        )
        return np.abs(draw(pool.frame()) - draw(play(edges="open", breeze=0).frame())).mean()

    assert swing(40) > swing(12) / 2


@pytest.mark.parametrize("look", ["sunny", "pond"])
def test_drawing_among_other_walls_leaves_nothing_stale(gl, draw, look):
    walls = [{"at": [x, y]} for x in range(12, 240, 14) for y in range(10, 135, 14)]
    pool = play(wall=walls, look=look)
    for x, y in ((19, 17), (215, 115), (215, 17), (19, 115)):
        draw(pool.frame(), (480, 270))
        run(pool, *stroke("wall", (x, y), (x + 2, y)))
    fresh = Renderers(gl).photograph(pool.frame(), (480, 270))
    np.testing.assert_allclose(draw(pool.frame(), (480, 270)), np.asarray(fresh), atol=1)


def test_the_floor_catches_up_with_a_drag_at_the_lowest_grade(gl):
    pool, filming = play(), Renderers(gl, quality="low")
    for action in [*stroke("wall", *((x, x / 2) for x in range(40, 140, 10))), 0]:
        last = filming.photograph(run(pool, action).frame(), (320, 180))
    fresh = Renderers(gl, quality="low").photograph(pool.frame(), (320, 180))
    np.testing.assert_allclose(last, fresh, atol=1)


def test_an_edit_leaves_the_picture_that_a_fresh_start_gives(draw):
    pool = play(*stroke("wall", (40, 40), (90, 60), (100, 110)), *stroke("lily", (180, 40)))
    draw(pool.frame())
    run(pool, *stroke("erase", (90, 60)), *stroke("erase", (180, 40)), *stroke("nest", (150, 90)))
    edited = draw(pool.frame())
    draw(play().frame(), (64, 36))  # another size, so that nothing is kept
    np.testing.assert_allclose(edited, draw(Pool(pool.plan).frame()), atol=1)


@pytest.mark.parametrize("quality", ["low", "high"])
def test_koi_and_stones_leave_no_trail_on_the_floor(gl, quality):
    pool, filming = play(Press(100, 60), look="pond"), Renderers(gl, quality=quality)
    for _ in range(4):
        last = filming.photograph(run(pool, 40).frame(), (320, 180))
    fresh = Renderers(gl, quality=quality).photograph(pool.frame(), (320, 180))
    np.testing.assert_array_equal(last, fresh)


@pytest.mark.parametrize("grade", [*HARDWARE.grades, *SOFTWARE.grades[1:]], ids=str)
def test_every_grade_shows_the_same_pool(gl, draw, monkeypatch, grade):
    frame = play(*STONES, rain=4, duck=[{"at": [30, 30]}]).frame()
    best = draw(frame, (320, 180))
    for ladder in ("HARDWARE", "SOFTWARE"):
        monkeypatch.setattr(f"ripples.render.pool.renderer.{ladder}", Ladder([grade], grade, grade))
    picture = np.asarray(Renderers(gl).photograph(frame, (320, 180)), float)
    assert np.abs(picture - best).mean() < 8
    water = np.s_[30:-30, 30:-30, 1]
    assert np.corrcoef(picture[water].ravel(), best[water].ravel())[0, 1] > 0.85


def test_open_water_runs_to_the_edge_of_a_picture_of_any_shape(draw):
    red, _, blue = draw(play(60, edges="open", rain=50).frame(), (300, 500)).T
    assert (red > blue).mean() < 0.001  # stone and wood are redder than they are blue


def test_a_shaped_pool_has_no_second_rim(draw):
    pool = play(wall=[{"circle": [120, 67, 50], "outside": True}])
    red, _, blue = draw(pool.frame(), (480, 360))[:, :100].T
    assert blue.max() < 150  # the coping is paler
    assert (red >= blue).mean() > 0.9


def test_a_drain_spins_on_still_water(draw):
    pool = play(drain=[{"at": [120, 67]}], breeze=0)
    first, second = draw(pool.frame()), draw(run(pool, 20).frame())
    assert np.abs(first - second)[250:290, 460:500].mean() > 3


def test_a_layer_with_no_shader_is_not_painted(draw):
    frame = play().frame()
    unknown = replace(frame, layers={"fog": np.full((135, 240), -1, np.float32)})
    np.testing.assert_array_equal(draw(unknown), draw(frame))


@pytest.mark.parametrize("view", RAMPS)
@pytest.mark.parametrize("eye", EYES)
def test_the_views_can_be_read_without_red_or_green(view, eye):
    seen = np.array(RAMPS[view]) ** 2.2 @ np.transpose(EYES[eye])
    seen = np.clip(seen, 0, 1) ** (1 / 2.2)
    gaps = np.linalg.norm(seen[:, None] - seen[None], axis=2) + np.eye(len(seen))
    assert gaps.min() > 0.25
