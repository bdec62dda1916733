"""`ripples.load`, and the scene that it returns."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import ripples
from ripples.cli import main
from tests.desktop import environment

UNITS = "units = {cell_cm = 0.2, speed_cm_s = 25}\n"
PROBES = (
    '[[stone]]\nat = [100, 60]\n[[probe]]\nat = [110, 60]\nname = "a"\n[[probe]]\nat = [90, 50]'
)


def python(code, **variables):
    command, env = [sys.executable, "-c", code], environment(**variables)
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_package_shows_its_names_and_its_version():
    assert dir(ripples) == ["Ocean", "Scene", "WaveField", "__version__", "load", "scene_names"]
    assert ripples.__version__.startswith("0.")
    assert {"pool", "two-slits", "sea"} < {*ripples.scene_names()}


def test_only_pictures_need_opengl():
    code = "import sys, ripples; s = ripples.load('two-slits'); s.run(0.1); s.heights, s.probes"
    assert not {"moderngl", "pygame"} & {*python(f"{code}; print(*sys.modules)").split()}


@pytest.mark.parametrize("name", ["pool", "two-slits", "sea", "swell"])
def test_heights_are_what_the_command_line_writes(tmp_path, name):
    assert main([name, "-o", str(tmp_path / "a.npy"), "--seconds", "0.3", "--fps", "7"]) == 0
    scene = ripples.load(name)
    for expected in np.load(tmp_path / "a.npy"):
        scene.run(1 / 7)
        np.testing.assert_array_equal(scene.heights, expected)
    assert scene.heights.any() and scene.seconds == 2 / 7


def test_the_seas_heights_are_metres_a_metre_apart():
    keys = {"wind": 12, "direction": 30, "swell_direction": 0, "seed": 3}
    scene, ocean = ripples.load("sea", **keys), ripples.Ocean(**keys)
    scene.run(1)
    ocean.update(1)
    x = np.arange(-120, 0)  # away from the sandbank
    np.testing.assert_allclose(scene.heights[100, :120], ocean.height_at(x, 33), atol=1e-4)


@pytest.mark.parametrize("name", ["two-slits", "swell"])
def test_pictures_and_exports_are_the_command_lines(gl, tmp_path, name):
    assert main([name, "-o", str(tmp_path / "a.png"), "--seconds", "0.5", "--size", "96x54"]) == 0
    scene = ripples.load(name)
    scene.run(0.25)
    path = scene.export(tmp_path / "b.png", 0.25, size=(96, 54))
    assert path.read_bytes() == (tmp_path / "a.png").read_bytes()
    np.testing.assert_allclose(scene.picture((96, 54)), Image.open(path), atol=2)


def test_a_notebook_shows_the_picture(gl):
    scene = ripples.load("two-slits", view="height")
    assert Image.open(BytesIO(scene._repr_png_())).size == (960, 540)
    assert "at 0 s" in repr(scene)


def test_traces_are_the_csv(tmp_path):
    (path := tmp_path / "mine.toml").write_text(UNITS + PROBES)
    table = np.loadtxt(
        ripples.load(path).export(tmp_path / "a.csv", 0.5), delimiter=",", skiprows=1
    )
    scene = ripples.load(str(path))
    trace = scene.trace(0.5)
    assert list(trace) == ["seconds", "a", "probe 2"]
    np.testing.assert_allclose(np.column_stack(list(trace.values())), table, atol=1e-6)
    assert scene.probes == {"a": scene.heights[60, 110], "probe 2": trace["probe 2"][-1]}


def test_the_daily_level_of_any_day():
    assert "31 January" in repr(ripples.load("daily", date="2027-01-31", solution=True))


def test_probes_of_one_name_are_all_kept():
    probes = [{"at": (9, 9), "name": name} for name in ("a", "a", "seconds")]
    assert list(ripples.load(probe=probes).probes) == ["a", "a 2", "seconds 3"]


def test_a_stone_falls_where_it_is_dropped_and_old_heights_stay_as_they_were():
    scene = ripples.load(rain=np.float32(0))
    before = scene.heights
    scene.drop(np.int64(50), 100)
    scene.run(1 / 120)
    assert np.unravel_index(abs(scene.heights).argmax(), (135, 240)) == (100, 50)
    assert not before.any()


def test_scenes_in_threads_draw_what_they_would_alone(gl):
    def picture(seed):
        scene = ripples.load(seed=seed, rain=30)
        scene.run(0.2)
        return scene.picture((96, 54)).tobytes()

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(picture, range(3))) == [picture(seed) for seed in range(3)]


@pytest.mark.slow
def test_the_callers_own_window_is_left_alone(display):
    code = """
import gc, pygame, moderngl, ripples
pygame.display.set_mode((64, 64), pygame.OPENGL)
gl = moderngl.get_context()
textures = [gl.texture((1, 1), 4, b"mine") for _ in range(99)]
for _ in range(2):
    print(ripples.load().picture((96, 54)).getextrema()[2][1] > 150)
    gc.collect()
gl.screen.clear(1, 0, 0)
pygame.display.flip()
print(moderngl.get_context() is gl, {texture.read() for texture in textures}, gl.error)"""
    lines = python(code, DISPLAY=display, PYGAME_HIDE_SUPPORT_PROMPT=1).splitlines()
    assert lines == ["True", "True", "True {b'mine'} GL_NO_ERROR"]


def test_a_scene_that_cannot_work_warns_and_gives_no_traces():
    with pytest.warns(UserWarning, match="source 1 lies outside") as caught:
        scene = ripples.load(source=[{"at": (400, 300)}], probe=[{"at": (9, 9)}])
    assert caught[0].filename == __file__
    with pytest.raises(ValueError, match="source 1 lies outside"):
        scene.trace()


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("load('two-slit')", "two-slits"),
        ("load('lost.toml')", "lost.toml"),
        ("load(3)", "text or a path"),
        ("load(damping=2)", "damping in water must be"),
        ("load(dampening=1)", "unknown key 'dampening'"),
        ("load(rain=object())", "cannot hold"),
        ("load(grid=(4, 4))", "from 8 to 4096"),
        ("load(grid='big')", r"\[columns, rows\]"),
        ("load('sea', rain=1)", "for pools"),
        ("load('sea', floor='a.png')", "for pools"),
        ("load(floor='lost.png')", "lost.png"),
        ("load(date='2027-01-31')", "date is for"),
        ("load('daily', date='Sunday')", "Sunday"),
        ("load(solution=True)", "no recorded"),
        ("load().run(-1)", "from 0 to 3600"),
        ("load().run(float('nan'))", "seconds"),
        ("load().run('2')", "seconds"),
        ("load().drop(None, 3)", "x must be"),
        ("load().picture(960)", "width, height"),
        ("load().picture((0, 5))", "from 1 to 8192"),
        ("load().trace()", "no .*probe"),
        ("load().export('a.jpg')", ".png"),
        ("load().export('a.gif', fps=0)", "fps"),
        ("load().export('a.gif', fps=60)", "true speed"),
        ("load().export('a.gif', quality='best')", "medium"),
        ("load().export('a.npy', loop=True)", "only a clip"),
        ("load().export('lost/a.npy')", "cannot write"),
    ],
)
def test_a_bad_argument_raises_value_error(tmp_path, monkeypatch, call, named):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=named):
        eval(call, {"load": ripples.load})
    assert not list(tmp_path.iterdir())


def test_an_export_never_replaces_the_floor(tmp_path):
    Image.new("RGB", (9, 9)).save(path := tmp_path / "floor.png")
    with pytest.raises(ValueError, match="also an input"):
        ripples.load(floor=path).export(path)
