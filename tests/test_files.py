"""Writing files so that nothing is lost, and nothing is left lying about."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ripples.errors import UserError, quoted
from ripples.store.files import replacing, write_new
from tests.desktop import eventually, running


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def refusing(*_):
    raise PermissionError(errno.EACCES, "Access is denied")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "pool.png").write_bytes(b"earlier")
    return path


def test_a_full_disk_leaves_the_earlier_file(path):
    with pytest.raises(UserError, match="No space"), replacing(path) as file:
        file.write(b"half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    assert contents(path.parent) == {"pool.png": b"earlier"}


@pytest.mark.parametrize("how", ["with replacing(path) as f: half(f)", "write_new(path, half)"])
def test_being_killed_leaves_nothing(path, how):
    code = f"""import sys, time; from ripples.store.files import *
def half(file): file.write(b"half"); file.flush(); print(flush=True); time.sleep(60)
path = Path(sys.argv[1])
{how}"""
    with running([sys.executable, "-c", code, path], stdout=subprocess.PIPE) as writer:
        assert writer.stdout.readline()
        writer.kill()
    eventually(lambda: os.listdir(path.parent) == [path.name])  # noqa: PTH208
    assert path.read_bytes() == b"earlier"


def test_a_draft_that_was_killed_in_its_last_moment_is_swept_up_later(path):
    for name in (".ripples-old.part", ".ripples-busy.part", ".theirs.part"):
        path.with_name(name).touch()
        if "busy" not in name:
            os.utime(path.with_name(name), (10**9, 10**9))
    write_new(path, b"new")
    assert {*contents(path.parent)} == {
        ".ripples-busy.part",
        ".theirs.part",
        "pool.png",
        "pool-2.png",
    }


def test_a_finished_export_whose_name_is_busy_takes_another(path, monkeypatch):
    if sys.platform != "win32":  # only Windows refuses to replace an open file
        monkeypatch.setattr(Path, "replace", refusing)
    with path.open("rb"):
        for keep, named in ((False, "cannot write"), (True, r"busy.*went to.*pool-2\.png")):
            with pytest.raises(UserError, match=named), replacing(path, keep_if_busy=keep) as file:
                file.write(b"new")
    assert contents(path.parent) == {"pool.png": b"earlier", "pool-2.png": b"new"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither modes nor free links")
def test_replacing_keeps_links_and_permissions(tmp_path):
    private, link = tmp_path / "private.png", tmp_path / "link.png"
    private.touch(0o600)
    link.symlink_to(private)
    with replacing(link) as file:
        file.write(b"new")
    assert (private.read_bytes(), private.stat().st_mode & 0o777) == (b"new", 0o600)


def test_files_made_at_once_never_take_each_others_names(path):
    data = [bytes([number]) for number in range(12)]
    with ThreadPoolExecutor(4) as threads:
        paths = list(threads.map(write_new, [path] * len(data), data))
    assert [made.read_bytes() for made in paths] == data
    assert len(contents(path.parent)) == 13


def test_a_disk_with_no_hard_links_takes_new_files_too(path, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", refusing)
    write_new(path, lambda file: file.write(b"new"))
    assert contents(path.parent) == {"pool.png": b"earlier", "pool-2.png": b"new"}


def test_a_path_in_a_message_reads_as_it_was_typed():
    assert quoted("C:\\Users\\Zoë\\a.gif") == "'C:\\Users\\Zoë\\a.gif'"
    assert quoted("two\nlines\x1b\udcff") == r"'two\nlines\x1b\udcff'"
