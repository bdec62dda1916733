"""Clips and numbers from -o."""

import csv
import os
import pty
import subprocess
import sys
import termios
import weakref
from fractions import Fraction
from select import select

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from ripples.cli import main
from ripples.export.clips import WRITERS, Shot
from tests.desktop import RIPPLES, environment, eventually, running
from tests.scripts import play, run

SCENE = """
[[stone]]
at = [100, 60]

[[probe]]
at = [110, 60]
name = "=1+1"

[[probe]]
at = [100.5, 70]
name = 'près, "ici"'
"""
STONE = {"stone": [{"at": [100, 60]}]}


@pytest.fixture
def export(gl, tmp_path, monkeypatch):
    monkeypatch.setattr("ripples.render.offscreen.open_context", lambda: gl)
    (scene := tmp_path / "scene.toml").write_text(SCENE, encoding="utf-8")

    def export(name, *options):
        assert main([str(scene), "-o", str(tmp_path / name), *map(str, options)]) == 0
        return tmp_path / name

    return export


def decoded(path):
    """Each frame of a clip, and the clip's length in seconds."""
    if path.suffix == ".mp4":
        with av.open(path) as movie:
            return [frame.to_image() for frame in movie.decode(video=0)], movie.duration / 1e6
    with Image.open(path) as clip:
        assert clip.info["loop"] == 0
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(clip)]
    return frames, sum(frame.info["duration"] for frame in frames) / 1000


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("fps", [7, 30])
def test_a_clip_plays_at_true_speed_and_shows_the_pool(export, renderers, kind, fps):
    frames, seconds = decoded(
        export(f"clip{kind}", "--seconds", 1, "--fps", fps, "--size", "320x180")
    )
    assert (len(frames), seconds) == (fps, pytest.approx(1, abs=1e-3))
    expected = np.asarray(renderers.photograph(play(120, **STONE).frame(), (320, 180)), float)
    error = np.asarray(frames[-1]) - expected
    assert np.abs(error).mean() < 6
    assert np.abs(error.mean(axis=(0, 1))).max() < 2.5  # no cast


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("size", ["1x1", "33x17"])
def test_a_clip_can_have_any_size(export, kind, size):
    assert (
        len(decoded(export(f"clip{kind}", "--seconds", 0.2, "--fps", 10, "--size", size))[0]) == 2
    )


@pytest.mark.parametrize("kind", WRITERS)
def test_a_clips_memory_does_not_grow_with_its_length(tmp_path, kind):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 4, (180, 320, 3), np.uint8) * 60)

    pictures, written = [], []

    def shots():
        for number in range(200):
            assert sum(picture() is not None for picture in pictures) < 10
            written.append(path.stat().st_size)
            pictures.append(weakref.ref(picture := noise.rotate(number)))
            yield Shot(picture, Fraction(number, 25), Fraction(number + 1, 25))

    with (path := tmp_path / "clip").open("wb") as file:
        WRITERS[kind](file, shots())
    assert written[-1] > path.stat().st_size / 2  # so the encoded frames are not kept either


@pytest.mark.parametrize("fps", [1, 7, 120])
def test_heights_come_at_the_times_promised(export, fps):
    heights = np.load(export("heights.npy", "--seconds", 1, "--fps", fps))
    assert (heights.shape, heights.dtype) == ((fps, 135, 240), np.float32)
    steps = -(-120 // fps)
    first = play(steps, **STONE).frame(1 - steps + 120 / fps).heights
    np.testing.assert_allclose(heights[0], first, atol=1e-6)
    np.testing.assert_array_equal(heights[-1], play(120, **STONE).frame().heights)


def test_traces_are_the_heights_at_the_probes_under_names_that_stay_text(export):
    with export("probes.csv", "--seconds", 0.5, "--skip", 0.25).open(encoding="utf-8-sig") as file:
        names, *rows = csv.reader(file)
    assert names == ["seconds", "'=1+1", 'près, "ici"']
    pool = play(30, **STONE)
    assert len(rows) == 60
    for step, row in enumerate(rows, 31):
        heights = run(pool, 1).frame().heights
        expected = step / 120, heights[60, 110], heights[70, 100:102].mean()
        assert [*map(float, row)] == pytest.approx(expected, abs=1e-6)


def test_numbers_need_no_opengl(tmp_path):
    code = "import sys; from ripples.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "two-slits", "-o", tmp_path / "slits.npy"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not {"moderngl", "pygame"} & set(loaded)
    assert np.load(tmp_path / "slits.npy").shape[0] == 60


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("-o a.csv", "no [[probe]]"),
        ("-o a.gif --seconds 0", "no frame"),
        ("-o a.mp4", "pip install"),
        ("-o a.png --solution", "needs a level"),
        ("sea -o a.npy", "for pools"),
        ("sea -o a.png --rain 3", "--rain is for pools"),
    ],
)
def test_what_cannot_be_written_says_why(gl, tmp_path, monkeypatch, capsys, options, named):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ripples.render.offscreen.open_context", lambda: gl)
    monkeypatch.setitem(sys.modules, "av", None)
    assert main(options.split()) == 1
    assert named in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", [*WRITERS, ".npy"])
def test_a_full_disk_is_one_line_and_spares_the_earlier_file(gl, tmp_path, kind):
    (path := tmp_path / f"clip{kind}").write_bytes(b"earlier")
    code = """import resource, sys; from ripples.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)); sys.exit(main(sys.argv[1:]))"""
    command = [sys.executable, "-B", "-c", code, "--rain", "99", "-o", path, "--seconds", "60"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert "cannot write" in done.stderr
    assert [found.read_bytes() for found in tmp_path.iterdir()] == [b"earlier"]


def test_long_work_shows_progress_and_ctrl_c_spares_the_earlier_file(gl, tmp_path):
    (path := tmp_path / "clip.gif").write_bytes(b"earlier")
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [*RIPPLES, "-o", path, "--seconds", "3600"]
    with running(command, env=environment(), stderr=theirs) as export:
        eventually(lambda: select([ours], [], [], 0)[0])
        assert b"%" in os.read(ours, 999)
        export.send_signal(2)
        assert export.wait(30) == 130
    assert [found.read_bytes() for found in tmp_path.iterdir()] == [b"earlier"]
