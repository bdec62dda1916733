"""The command line, its one-line failures, and the files that it writes."""

import errno
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from ripples.cli import main
from ripples.errors import UserError
from ripples.store.files import replacing, write_new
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


@pytest.mark.parametrize("name", ["missing/pool.png", "folder.png", "x" * 300 + ".png"])
def test_an_output_that_cannot_be_written_fails_before_the_work(tmp_path, name):
    (tmp_path / "folder.png").mkdir()
    line = complaint(ripples("-o", tmp_path / name, "--seconds", 3600, "--grid", "4096x4096"))
    assert name[-8:] in line


@linux_only
def test_a_stopped_export_leaves_nothing_behind(gl, tmp_path):
    command = [*RIPPLES, "-o", tmp_path / "pool.png", "--seconds", "3600", "--grid", "999x999"]
    with running(command, env=environment(), stderr=subprocess.PIPE) as export:
        eventually(lambda: list(tmp_path.iterdir()))
        export.terminate()
        assert b"Traceback" not in export.stderr.read()
    assert not list(tmp_path.iterdir())


def test_a_full_disk_leaves_the_earlier_file(tmp_path):
    path = tmp_path / "pool.png"
    path.write_bytes(b"earlier")
    with pytest.raises(UserError, match="No space"), replacing(path) as file:
        file.write(b"half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    assert [found.read_bytes() for found in tmp_path.iterdir()] == [b"earlier"]


@linux_only
def test_replacing_keeps_links_and_permissions(tmp_path):
    private, link = tmp_path / "private.png", tmp_path / "link.png"
    private.touch(0o600)
    link.symlink_to(private)
    with replacing(link) as file:
        file.write(b"new")
    assert (private.read_bytes(), private.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_new_file_never_takes_an_old_ones_name(tmp_path):
    paths = [write_new(tmp_path / "pool.png", data) for data in (b"a", b"b", b"c")]
    assert [path.read_bytes() for path in paths] == [b"a", b"b", b"c"]
