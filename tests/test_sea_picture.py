"""What the sea's shaders draw. `pytest --repaint` rewrites the references in tests/pictures."""

import subprocess
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import moderngl
import numpy as np
import pytest
from PIL import Image

from ripples.actions import Adjust, Calm, Choose, Press
from ripples.render import glsl
from ripples.render.gl import Program, Target
from ripples.render.sea.grades import FILTERED, Grade
from ripples.render.sea.looks import LOOKS, light_uniforms
from ripples.render.sea.programs import linked
from ripples.render.sea.renderer import SeaRenderer
from ripples.render.sea.uniforms import anchor_of, uniforms
from ripples.scenes.plan import SeaLook
from ripples.scenes.sea_plan import Viewpoint
from ripples.sea import sandbank
from tests.test_sea import afloat, in_picture, sail

PICTURES = Path(__file__).parent / "pictures"
SIZE = (320, 180)
PLAIN = Grade(1, 8, trilinear=True)
KINDS = {"sea": "cascades", "swell": "gerstner"}
REFERENCES = {
    "sea-stone": ("sea", "noon", Press(0.3, 0.4), 90),
    "sea-storm": ("stormy", "noon", 200),
    "sea-swell-sandbank": ("swell", "noon", Choose("Sandbank")),
    "sea-sunset": ("sea", "sunset", Press(0.3, 0.4), 60),
    "sea-sunset-storm": ("stormy", "sunset", 200),
    "sea-moonlight": ("swell", "moonlight"),
    "sea-moonlight-storm": ("stormy", "moonlight", 200),
}
PROBE = """#version 330 core
{}{}
in vec2 berth;
out vec3 point;
void main() {{ point = surface(berth); }}
"""


@pytest.fixture(scope="module")
def sea_renderers(gl):
    return {}


@pytest.fixture
def draw(gl, sea_renderers):
    def picture(frame, size=SIZE, grade=PLAIN):
        kind = type(frame.waves)  # a renderer each, so that none links its programs twice
        renderer = sea_renderers[kind] = sea_renderers.get(kind) or SeaRenderer(gl)
        renderer.pacer, target = SimpleNamespace(grade=grade), Target(gl, size, "f1")
        renderer.draw(frame, target.framebuffer, size)
        assert gl.error == "GL_NO_ERROR"
        pixels = np.frombuffer(target.framebuffer.read(components=4), np.uint8)
        return pixels.reshape(size[1], size[0], 4)[::-1, :, :3].astype(float)

    return picture


def lit(name, look, *script):
    return replace(sail(name, *script).frame(), look=look)


@pytest.mark.parametrize("name", REFERENCES)
def test_matches_the_reference(draw, name, request):
    picture, path = draw(lit(*REFERENCES[name])), PICTURES / f"{name}.png"
    if request.config.getoption("--repaint"):
        Image.fromarray(picture.astype(np.uint8)).save(path, optimize=True)
    # Drivers differ in which mip they choose, so single glints may come and go.
    difference = (picture - np.asarray(Image.open(path))).reshape(45, 4, 80, 4, 3).mean(axis=(1, 3))
    assert np.abs(difference).mean() < 1.5 and (np.abs(difference) > 24).mean() < 0.004


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(
    ("x", "z", "steps"), [(0, 0, 50), (*sandbank.CENTRE, 50), (100_000, -100_000, 86_400 * 120)]
)
def test_the_shaders_surface_agrees_with_the_cpus(gl, draw, sea_renderers, name, x, z, steps):
    sea = sail(name, Viewpoint(x, z))
    frame = sea.frame(blend=steps)
    draw(frame)  # which uploads the textures
    source = PROBE.format(glsl.source("sea/camera.glsl"), glsl.source("sea/waves.glsl"))
    source += glsl.source(f"sea/{KINDS[name]}_move.glsl")
    program = gl.program(source, varyings=["point"])
    values = (
        uniforms(frame, SIZE, Grade(1, quads=2**20)) | sea_renderers[type(frame.waves)].textures
    )
    Program(program, [source]).send(values)
    berths = np.random.default_rng(0).uniform(-90, 90, (1000, 2)).astype(np.float32)
    points = gl.buffer(reserve=12 * len(berths))
    probe = gl.vertex_array(program, [(gl.buffer(berths), "2f", "berth")])
    unused = Target(gl, (1, 1), "f1")
    unused.framebuffer.use()  # OpenGL draws nothing without one
    probe.transform(points, moderngl.POINTS)
    drawn = np.frombuffer(points.read(), np.float32).reshape(-1, 3) - np.insert(
        berths, 1, 0, axis=1
    )
    assert drawn[:, 1].std() > 0.2
    np.testing.assert_allclose(drawn, sea.offset(berths + anchor_of(frame)), atol=0.005)


@pytest.mark.parametrize("quads", [4, 16])
def test_no_sky_shows_through_the_mesh(draw, quads):
    sea = sail("stormy", Choose("Mesh"))
    for sea.viewpoint in (Viewpoint(7, 3, 2, 30, -50), Viewpoint(99_991, 5, 40, 200, -31)):
        picture = draw(sea.frame(), (640, 360), PLAIN._replace(quads=quads))
        assert np.ptp(picture, axis=2).min() > 45  # every level has a hue, and this sky is grey


def test_nothing_pops_as_the_camera_crosses_levels_and_anchors(draw):
    sea, pictures = sail("stormy", Choose("Normals")), []
    for x in np.arange(30, 34, 0.1):
        sea.viewpoint = Viewpoint(x, 0, 30, 0, -35)
        pictures.append(draw(sea.frame(), (160, 90)))
    changes = np.abs(np.diff(pictures, axis=0)).mean(axis=(1, 2, 3))
    assert changes.max() < 1.2 * np.median(changes)


@pytest.mark.parametrize("name", KINDS)
def test_after_a_day_and_100_km_out_the_picture_is_as_smooth(draw, name):
    def grain(metres, steps):
        sea = sail(name, Choose("Normals"), Viewpoint(metres, metres, 1, 0, -90))
        picture = draw(sea.frame(blend=steps))
        return np.abs(np.diff(picture, 2, axis=1)).mean() / np.abs(np.diff(picture, axis=1)).mean()

    assert grain(100_000, 86_400 * 120) < 1.3 * grain(0, 1)


@pytest.mark.parametrize(("name", "back"), [("stormy", 0), ("swell", 0), ("stormy", 40)])
def test_the_duck_floats_on_the_surface(draw, name, back):
    sea = sail(name, Viewpoint(-back, 0, 6 + back, 0, -35), 150)
    frame = sea.frame()
    red, green, blue = np.moveaxis(draw(frame, (640, 360)), -1, 0)
    rows, columns = np.nonzero((red > 150) & (green > 120) & (blue < 0.4 * red))
    middle = afloat(sea, frame.duck[:2]) + np.array([0, 0.35, 0])
    pixel = 180 * np.array(in_picture(frame, middle)) + (320, 180)
    metre = 400 / np.linalg.norm(middle - frame.pose.eye)
    assert (columns.mean(), rows.mean()) == pytest.approx(pixel, abs=0.35 * metre)
    assert 0.4 < len(rows) / metre**2 < 1.3  # square metres: neither sunk nor flying


def test_a_ring_is_drawn_around_the_pointer(draw, sea_renderers):
    script = "sea", Choose("Foam"), Calm(), Viewpoint(height=9, pitch=-90)
    still = sail(*script, 40).frame()
    before, pixel = draw(still), (230, 60)
    point = sea_renderers[type(still.waves)].point_at(pixel, SIZE)
    sea = sail(*script, Press(*point), 40)
    rows, columns = np.nonzero((draw(sea.frame()) - before)[..., 2] > 20)
    assert (columns.mean(), rows.mean()) == pytest.approx(pixel, abs=3)


def test_every_look_that_a_scene_may_name_has_its_light():
    assert tuple(LOOKS) == get_args(SeaLook)


@pytest.mark.parametrize("look", ["sunset", "moonlight"])
@pytest.mark.parametrize("name", ["calm", "choppy", "swell"])
def test_the_sun_or_moon_is_seen_from_the_deck_and_its_path_leads_to_it(draw, name, look):
    frame = lit(name, look)
    grey = draw(frame).mean(axis=2)
    to_sun = np.array(light_uniforms(look, frame.air.wind)["to_sun"])
    column, row = (90 * np.array(in_picture(frame, frame.pose.eye + to_sun)) + (160, 90)).round()
    assert grey[int(row), int(column)] > 0.9 * grey.max() > 200
    assert grey[60:80].mean(axis=0).argmax() == pytest.approx(column, abs=10)


def test_stars_come_out_at_night_and_keep_their_places(draw):
    def stars(look, heading):
        frame = lit("sea", look, Adjust("wind", 0), Viewpoint(heading=heading, pitch=90))
        grey = draw(frame, (360, 360)).mean(axis=2)
        around = (np.roll(grey, shift, axis) for shift in (-2, 2) for axis in (0, 1))
        return grey > np.maximum.reduce(list(around)) + 25

    night = stars("moonlight", 0)
    assert night.sum() > 50 and stars("sunset", 0).sum() < 5
    assert (stars("moonlight", 180)[::-1, ::-1] & night).sum() > 0.9 * night.sum()


def test_the_sandbank_lies_within_the_ellipse_whose_tiles_draw_it():
    turn = np.linspace(0, 2 * np.pi, 2000)
    rim = sandbank.REACH * np.column_stack([np.cos(turn), np.sin(turn)])
    assert sandbank.depth_at(sandbank.CENTRE + rim).min() > 60


def test_a_windless_sea_mirrors_the_sky(draw):
    picture = draw(
        sail("sea", Adjust("wind", 0), Adjust("swell", 0), Viewpoint(heading=180)).frame()
    )
    assert picture.max(axis=2).min() > 30
    assert np.abs(np.diff(picture[70:], axis=1)).max() < 6


def test_uniforms_are_sent_only_when_they_change(draw, monkeypatch):
    sea, sent = sail("swell"), set()
    draw(sea.frame())
    write = moderngl.Uniform.write
    monkeypatch.setattr(
        moderngl.Uniform, "write", lambda u, data: (sent.add(u.name), write(u, data))
    )
    sea.tick()
    draw(sea.frame())
    assert "phases" in sent and not sent & {"wavenumbers", "headings_x", "steepness", "lens"}
    sea.tick([Adjust("swell", 0.5)])
    draw(sea.frame())
    assert "steepness" in sent


@pytest.mark.parametrize("size", [(1, 1), (3, 400), (333, 187)])
def test_every_pixel_is_painted_at_a_lower_resolution(draw, size):
    assert draw(sail("swell").frame(), size, PLAIN._replace(scale=0.25)).max(axis=2).min() > 10


def test_a_gpus_finest_grade_shows_the_same_sea(draw):
    """It looks down, as software anisotropy takes minutes over a horizon."""
    frame = sail("swell", Viewpoint(height=12, pitch=-55)).frame()
    plain, finest = (draw(frame, (96, 54), grade) for grade in (PLAIN, FILTERED[0]))
    assert np.abs(plain - finest).mean() < 5


@pytest.mark.parametrize("waves", KINDS.values())
@pytest.mark.parametrize(
    "stages",
    [("mesh", "water"), ("mesh", "inspect"), ("duck", "duck"), ("spray", "spray"), ("sky", "sky")],
    ids="-".join,
)
def test_the_reference_compiler_links_the_program(needs, tmp_path, waves, stages):
    needs("glslangValidator")
    names = f"{stages[0]}.vert", f"{stages[1]}.frag"
    for name, source in zip(names, linked(*stages, waves), strict=True):
        (tmp_path / name).write_text(source, encoding="ascii")
    done = subprocess.run(["glslangValidator", "-l", *names], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


@pytest.mark.parametrize("name", ["sea", "swell"])
@pytest.mark.parametrize("height", [0.8, 700])
@pytest.mark.parametrize("pitch", [-90, 90])
def test_the_camera_can_look_straight_up_or_down(renderers, name, height, pitch):
    sea = sail(name)
    sea.viewpoint = Viewpoint(height=height, pitch=pitch)
    assert np.asarray(renderers.photograph(sea.frame(), (64, 36))).max(axis=2).min() > 10
