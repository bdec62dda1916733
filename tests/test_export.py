"""Clips and numbers from -o."""

import csv
import os
import subprocess
import sys
import weakref
from fractions import Fraction
from select import select

import numpy as np
import pytest
from PIL import Image, ImageSequence

from ripples.cli import main
from ripples.export.clips import Shot, economy, write_clip
from ripples.export.job import CLIPS
from ripples.export.playback import Playback
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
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


unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix's limits and terminals")


@pytest.fixture(params=CLIPS)
def kind(request):
    if request.param == ".mp4":
        request.getfixturevalue("av")
    return request.param


@pytest.fixture
def export(gl, tmp_path):
    (scene := tmp_path / "scene.toml").write_text(SCENE, encoding="utf-8")

    def export(name, *options, scene=scene):
        assert main([str(scene), "-o", str(tmp_path / name), *map(str, options)]) == 0
        return tmp_path / name

    return export


def decoded(path):
    """Each frame of a clip, and the clip's length in seconds."""
    if path.suffix == ".mp4":
        import av

        with av.open(path) as movie:
            return [frame.to_image() for frame in movie.decode(video=0)], movie.duration / 1e6
    with Image.open(path) as clip:
        assert clip.info["loop"] == 0
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(clip)]
    return frames, sum(frame.info["duration"] for frame in frames) / 1000


@pytest.mark.parametrize("fps", [7, 30])
def test_a_clip_plays_at_true_speed_and_shows_the_pool(export, renderers, kind, fps):
    frames, seconds = decoded(
        export(
            f"clip{kind}", "--seconds", 1, "--fps", fps, "--size", "320x180", "--quality", "high"
        )
    )
    assert (len(frames), seconds) == (fps, pytest.approx(1, abs=1e-3))
    expected = np.asarray(renderers.photograph(play(120, **STONE).frame(), (320, 180)), float)
    error = np.asarray(frames[-1]) - expected
    assert np.abs(error).mean() < 8
    assert np.abs(error.mean(axis=(0, 1))).max() < 2.5  # no cast


@pytest.mark.parametrize("size", ["1x1", "33x17"])
def test_a_clip_can_have_any_size(export, kind, size):
    assert (
        len(decoded(export(f"clip{kind}", "--seconds", 0.2, "--fps", 10, "--size", size))[0]) == 2
    )


@pytest.mark.slow
def test_a_clips_memory_does_not_grow_with_its_length(tmp_path, kind):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 4, (180, 320, 3), np.uint8) * 60)

    pictures, written = [], []

    def shots():
        for number in range(200):
            assert sum(picture() is not None for picture in pictures) < 12
            written.append(path.stat().st_size)
            pictures.append(weakref.ref(picture := noise.rotate(number)))
            yield Shot(picture, Fraction(number, 25), Fraction(number + 1, 25))

    with (path := tmp_path / "clip").open("w+b") as file:
        write_clip(file, kind, shots())
    assert written[-1] > path.stat().st_size / 2  # so the encoded frames are not kept either


def test_what_stays_still_in_a_gif_is_stored_once(tmp_path):
    still = np.random.default_rng(0).integers(0, 200, (90, 163), np.uint8)
    pictures = [Image.fromarray(still).convert("RGB") for _ in range(10)]
    for number, picture in enumerate(pictures):
        picture.putpixel((18 * number, 89), (0, 0, 0))
    with (path := tmp_path / "clip.gif").open("w+b") as file:
        shots = (Shot(p, Fraction(n, 10), Fraction(n + 1, 10)) for n, p in enumerate(pictures))
        write_clip(file, ".gif", shots)
    np.testing.assert_allclose(decoded(path)[0], pictures, atol=4)
    assert path.stat().st_size < 2.5 * still.size


def test_an_mp4_has_its_index_first_so_that_it_streams(export, av):
    data = export("clip.mp4", "--seconds", 0.2, "--size", "64x36").read_bytes()
    assert 0 < data.index(b"moov") < data.index(b"mdat")


@pytest.mark.slow
@pytest.mark.parametrize("share", [1.01, 0.6, 0.15])
def test_a_clip_fits_its_megabytes_and_keeps_its_length(tmp_path, kind, share):
    noise = np.random.default_rng(0).integers(0, 256, (40, 36, 64), np.uint8)

    def written(name, max_mb):
        pictures = (Image.fromarray(cells).resize((256, 144)).convert("RGB") for cells in noise)
        shots = (Shot(p, Fraction(n, 50), Fraction(n + 1, 50)) for n, p in enumerate(pictures))
        with (path := tmp_path / f"{name}{kind}").open("w+b") as file:
            write_clip(file, kind, shots, max_mb)
        return path

    whole = written("whole", None).read_bytes()
    fitted = written("fitted", limit := share * len(whole) / 1e6)
    assert 0.6 * limit < fitted.stat().st_size / 1e6 <= limit
    assert decoded(fitted)[1] == pytest.approx(0.8, abs=0.01)
    assert (fitted.read_bytes() == whole) == (share > 1)


@pytest.mark.parametrize(
    ("share", "fps", "expected"),
    [(0.5, 60, (2, 960)), (0.25, 25, (1, 480)), (0.125, 25, (2, 480)), (1 / 32, 25, (2, 240))],
)
def test_a_clip_stays_smooth_while_it_can_stay_large(share, fps, expected):
    every, scale = economy(share, fps, 960)
    assert (every, 960 * scale) == expected


def test_a_loops_end_meets_its_start(export, tmp_path):
    text = "water.damping = 0.999\n[[source]]\nat = [120, 67]\nwavelength = 100"
    (scene := tmp_path / "slow.toml").write_text(text)

    def seam(*options):
        """The change from the last frame to the first, over the usual one between frames."""
        water = "--view height --skip 2 --seconds 1.6 --fps 30 --size 96x54".split()
        frames = np.array(decoded(export("clip.gif", *water, *options, scene=scene))[0], float)
        assert len(frames) == 48
        changes = np.abs(frames - np.roll(frames, 1, axis=0)).mean(axis=(1, 2, 3))
        return changes[0] / np.median(changes)

    assert seam("--loop") < 2 < seam()


def test_a_solution_runs_to_the_end_of_the_game(export):
    game = Playback(read_plan(built_in()["roundup"]), solution=True)
    game.run_to_the_end()
    assert game.ending and game.seconds > 3
    options = "--solution", "--fps", 4
    whole, brief = (
        np.load(export("game.npy", *options, *more, scene="roundup"))
        for more in ((), ("--seconds", 1))
    )
    assert (len(whole) / 4, len(brief)) == (pytest.approx(game.seconds + 1.5, abs=0.25), 4)


def test_a_picture_of_an_empty_pool_takes_its_shape_and_numbers_keep_their_grid(export, renderers):
    options = "--size", "90x160", "--seconds", 0.1
    picture = Image.open(export("tall.png", *options, scene="pool")).copy()
    tall = play(12, rain=4, grid=(135, 240))
    np.testing.assert_array_equal(picture, renderers.photograph(tall.frame(), (90, 160)))
    assert np.load(export("tall.npy", *options, scene="pool")).shape == (3, 135, 240)


@pytest.mark.slow
def test_a_resonance_grows_in_step_with_time(export, tmp_path):
    """An undamped mode that is driven at its own frequency has no ceiling."""
    text = "water.damping = 1\n[[source]]\nat = [120, 67]\nwavelength = 233.8\n"
    (scene := tmp_path / "mode.toml").write_text(text + "[[probe]]\nat = [120, 67]")
    path = export("mode.csv", "--seconds", 300, "--fps", 10, scene=scene)
    heights = np.abs(np.loadtxt(path, delimiter=",", skiprows=1)[:, 1])
    assert heights.max() == pytest.approx(2 * heights[:1500].max(), rel=0.1)
    assert heights.max() > 100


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
        ("-o a.png --solution", "no recorded"),
        ("sea -o a.csv", "no [[probe]]"),
        ("sea -o a.png --look pond", "look at sea must be one of"),
        ("-o a.png --look sunset", "look in a pool must be one of"),
        ("-o a.gif --max-mb 0.01 --seconds 4 --size 64x36 --rain 99", "cannot fit 0.01 MB"),
        ("sea -o a.png --rain 3", "rain is for pools"),
    ],
)
def test_what_cannot_be_written_says_why(gl, tmp_path, monkeypatch, capsys, options, named):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "av", None)
    assert main(options.split()) == 1
    assert named in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@unix_only
@pytest.mark.parametrize("kind", [*CLIPS, ".npy"], indirect=True)
def test_a_full_disk_is_one_line_and_spares_the_earlier_file(gl, tmp_path, kind):
    (path := tmp_path / f"clip{kind}").write_bytes(b"earlier")
    code = """import resource, sys; from ripples.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)); sys.exit(main(sys.argv[1:]))"""
    command = [sys.executable, "-B", "-c", code, "--rain", "99", "-o", path, "--seconds", "60"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert "cannot write" in done.stderr
    assert [found.read_bytes() for found in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.slow
@unix_only
def test_long_work_shows_progress_and_ctrl_c_spares_the_earlier_file(gl, tmp_path):
    import pty
    import termios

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
