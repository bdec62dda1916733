"""The command line, its one-line failures, and the files that it writes."""

import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ripples.cli import main
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from tests.desktop import RIPPLES, environment, eventually, running
from tests.scripts import play

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def ripples(*options, **variables):
    command, env = [*RIPPLES, *map(str, options)], environment(**variables)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def complaint(done):
    """The one line that a failed run printed."""
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_picture_needs_no_display_and_shows_the_same_pool(renderers, tmp_path):
    path = tmp_path / "étang 100%.PNG"
    water = "--rain 30 --seed 5 --damping 0.999 --grid 120x90 --stencil classic".split()
    done = ripples("-o", path, "--seconds", 1.5, "--size", "400x300", *water)
    assert (done.returncode, done.stderr) == (0, "")
    pool = play(180, rain=30, seed=5, damping=0.999, grid=(120, 90), stencil="classic")
    expected = renderers.photograph(pool.frame(), (400, 300))
    np.testing.assert_array_equal(Image.open(path), expected)
    assert list(tmp_path.iterdir()) == [path]


def test_list_and_version():
    assert ripples("--list").stdout.startswith("pool ")
    assert ripples("--version").stdout.startswith("ripples 0.")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--damping 0", "above 0"),
        ("--damping nan", "--damping"),
        ("--damping 0,99", "--damping"),
        ("--size 960", "WIDTHxHEIGHT"),
        ("--size 0x5", "from 1 to 8192"),
        ("--grid 99999x99999", "from 8 to 4096"),
        ("--rain inf", "from 0 to 1000"),
        ("--rain -1", "--rain"),
        ("--seed -1", "--seed"),
        ("--stencil square", "classic"),
        ("--seconds 1", "-o"),
        ("-o pool.png --seconds 1e9", "3600"),
        ("-o pool.png --fullscreen", "--size"),
        ("-o pool.jpg", ".png"),
        ("--colour red", "--colour"),
        ("lake", "pool"),
        ("two-slit", "two-slits"),
        ("--fps 30", "-o"),
        ("-o pool.npy --fps 121", "from 1 to 120"),
        ("-o pool.gif --fps 60", "true speed"),
        ("-o pool.webp --fps 120", "true speed only up to 90"),
        ("-o pool.png --loop", "only a clip"),
        ("-o pool.npy --max-mb 3", "only a clip"),
        ("-o pool.gif --max-mb 0", "--max-mb"),
        ("--max-mb 3", "--max-mb needs -o"),
        ("--check -o pool.png", "writes no file"),
        ("--date 2027-01-31", "ripples daily"),
        ("daily --date 31/01/2027", "such as 2027-01-31"),
        ("--look dusk", "stormy"),
        ("--breeze 2", "from 0 to 1"),
        ("--quality best", "medium"),
        ("C:\\scenes\\lake", "'C:\\scenes\\lake'"),
    ],
)
def test_a_bad_option_is_one_line(capsys, options, named):
    with pytest.raises(SystemExit, match="2"):
        main(options.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line


@linux_only
def test_no_display(tmp_path):
    assert "no display" in complaint(ripples())
    assert "no display" in complaint(ripples(XDG_RUNTIME_DIR=tmp_path))


@linux_only
def test_old_opengl_leaves_an_earlier_picture_alone(tmp_path):
    path = tmp_path / "pool.png"
    path.write_bytes(b"earlier")
    done = ripples("-o", path, MESA_GL_VERSION_OVERRIDE="2.1", LIBGL_ALWAYS_SOFTWARE=1)
    assert "OpenGL 3.3" in complaint(done)
    assert [found.read_bytes() for found in tmp_path.iterdir()] == [b"earlier"]


def test_the_other_pygame(tmp_path):
    (tmp_path / "pygame.py").touch()
    assert "pip uninstall pygame" in complaint(ripples(PYTHONPATH=tmp_path))


BAD_NAMES = ["missing/pool.png", "folder.png", "x" * 300 + ".png"]
if sys.platform == "win32":
    BAD_NAMES.append("what?.png")


@pytest.mark.slow
@pytest.mark.parametrize("name", BAD_NAMES, ids=lambda name: name[-12:])
def test_an_output_that_cannot_be_written_fails_before_the_work(tmp_path, name):
    (tmp_path / "folder.png").mkdir()
    line = complaint(ripples("-o", tmp_path / name, "--seconds", 3600, "--grid", "3000x3000"))
    assert str(tmp_path / name) in line


@pytest.mark.parametrize("option", ["--floor", "--walls"])
@pytest.mark.parametrize("spelling", ["photo.png", "./sub/../photo.png", "twin.png"])
def test_an_output_never_replaces_an_input(tmp_path, monkeypatch, capsys, option, spelling):
    monkeypatch.chdir(tmp_path)
    Path("sub").mkdir()
    Image.linear_gradient("L").save(photo := tmp_path / "photo.png")
    Path("twin.png").hardlink_to(photo)
    before = photo.read_bytes()
    assert main([option, str(photo), "-o", spelling]) == 1
    assert "also an input" in capsys.readouterr().err
    assert photo.read_bytes() == Path(spelling).read_bytes() == before


def is_writing(process, folder):
    """Whether the process has a file open in the folder, though that file has no name."""
    assert process.poll() is None
    return any(
        link.resolve().parent == folder for link in Path(f"/proc/{process.pid}/fd").iterdir()
    )


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_a_stopped_export_leaves_nothing_behind(tmp_path, stop):
    command = [*RIPPLES, "-o", tmp_path / "pool.npy", "--skip", "3600", "--grid", "999x999"]
    with running(command, env=environment(), stderr=subprocess.PIPE, text=True) as export:
        eventually(lambda: is_writing(export, tmp_path))
        export.send_signal(signal.Signals[stop])
        lines = export.stderr.read().splitlines()
    assert stop == "SIGKILL" or lines[-1].endswith("pool.npy' was not written")
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@linux_only
def test_an_export_under_nohup_outlives_its_terminal(tmp_path):
    command = ["nohup", *RIPPLES, "-o", tmp_path / "pool.npy", "--skip", "300"]
    with running(command, env=environment(), stdout=subprocess.DEVNULL) as export:
        eventually(lambda: is_writing(export, tmp_path))
        export.send_signal(signal.SIGHUP)
        assert export.wait(120) == 0
    assert np.load(tmp_path / "pool.npy").shape == (60, 135, 240)


@linux_only
def test_a_picture_too_large_for_the_memory_is_one_line(gl, tmp_path):
    code = """import resource, sys, ripples; from ripples.cli import main
ripples.load().picture((64, 36))
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 10**9 // 3,) * 2); sys.exit(main(sys.argv[1:]))"""
    command = [sys.executable, "-c", code, "--size", "8192x8192", "-o", tmp_path / "pool.png"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert "8192×8192 needs more memory" in complaint(done)
    assert not list(tmp_path.iterdir())


def test_a_scene_that_notepad_renamed_is_found(tmp_path, capsys):
    (tmp_path / "a.toml.txt").write_text("[water]\nrain = -1")
    assert main([str(tmp_path / "a.toml"), "--check"]) == 1
    assert "a.toml.txt': rain" in capsys.readouterr().err


def test_check_says_how_a_level_was_won(capsys):
    level = read_plan(built_in()["horseshoe"])
    stones = sum(move.at is not None for move in level.solution)
    assert main(["horseshoe", "--check"]) == 0
    assert capsys.readouterr().out == f"won in {stones} stones, par {level.game.par}\n"


def test_the_daily_level_checks_out(capsys):
    assert main(["daily", "--date", "2027-01-31", "--check"]) == 0
    assert capsys.readouterr().out.startswith("won in ")


LEVEL = "[[duck]]\nat = [50, 67]\n[[nest]]\nat = [200, 67]\n"


@pytest.mark.parametrize(
    ("text", "status", "named"),
    [
        ("[[source]]\nat = [50, 67]", 0, "opens"),
        ("[sea]", 0, "opens"),
        ("[[source]]\nat = [50]", 1, "at in source 1"),
        ("[[source]]\nat = [400, 300]", 1, "source 1 lies outside"),
        (LEVEL, 1, "no recorded game"),
        (LEVEL + "[[solution]]\nat = [120, 20]", 1, "not won"),
        (LEVEL + "[[drain]]\nat = [62, 67]\n[[solution]]\nat = [35, 67]", 1, "drain"),
    ],
)
def test_check_is_one_line(tmp_path, capsys, text, status, named):
    (path := tmp_path / "sent.toml").write_text(text)
    assert main([str(path), "--check"]) == status
    (line,) = capsys.readouterr()[status].splitlines()
    assert named in line
