"""Saved progress loses no stars and stops no game, whatever befalls its folder."""

import errno
import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ripples.store import progress as module
from ripples.store.progress import Progress, locked, read

# Every later release must open this.
FORMAT_1 = """{
  "best": {
    "storm": 4200
  },
  "format": 1,
  "muted": true,
  "stars": {
    "bank-shot": 2,
    "\\u00e9tang": 3
  }
}
"""
FORMAT_2 = FORMAT_1.replace('"format": 1', '"fewest": {},\n  "format": 2')
HELD = {"bank-shot": 2, "étang": 3}, {"storm": 4200}, True
NOTHING = {}, {}, False


def held(progress):
    return progress.stars, progress.best, progress.muted


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def another_copy(folder, script, **options):
    start = "import os, sys, pathlib; from ripples.store.progress import Progress\n"
    start += "progress = Progress(pathlib.Path(sys.argv[1]))\n"
    return subprocess.Popen([sys.executable, "-c", start + script, folder], **options)


@pytest.fixture
def saved(tmp_path):
    """The progress file, after a game that stored HELD."""
    progress = Progress(tmp_path)
    progress.win("étang", 3)
    progress.win("bank-shot", 2)
    progress.score("storm", 4200)
    progress.mute(True)
    assert not list(progress.news())
    return tmp_path / "progress.json"


def test_nothing_is_created_until_there_is_something_to_store(tmp_path):
    progress = Progress(tmp_path / "a" / "b")
    progress.win("first", 0)
    progress.score("storm", 0)
    progress.mute(False)
    assert (held(progress), files(tmp_path)) == (NOTHING, {})
    progress.win("first", 1)
    assert Progress(tmp_path / "a" / "b").stars == {"first": 1}


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms do not look at XDG_DATA_HOME")
def test_it_lives_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    Progress().mute(True)
    assert Progress(tmp_path / "ripples").muted


def test_it_writes_format_2_and_keeps_the_best(saved):
    progress = Progress(saved.parent)
    progress.win("étang", 1)
    progress.score("storm", 7)
    assert saved.read_text() == FORMAT_2
    progress.win("bank-shot", 3)
    progress.mute(False)
    assert held(Progress(saved.parent)) == ({"bank-shot": 3, "étang": 3}, {"storm": 4200}, False)


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_format_1_opens_however_an_editor_saved_it(tmp_path, encoding, newline):
    (tmp_path / "progress.json").write_text(FORMAT_1, encoding, newline=newline)
    progress = Progress(tmp_path)
    assert (held(progress), list(progress.news())) == (HELD, [])


def test_whatever_is_stored_can_be_read_back(tmp_path):
    name = 'odd "\n\0\udcff🦆'  # a file's name need not be valid Unicode
    progress = Progress(tmp_path)
    progress.win(name, 9)
    progress.score(name, 10**30)
    progress.win("long" * 2**20, 1)
    assert len(list(progress.news())) == 1
    assert held(Progress(tmp_path)) == ({name: 3}, {name: 2**53}, False)


def test_refreshing_picks_up_another_copys_progress(tmp_path):
    first, second = Progress(tmp_path), Progress(tmp_path)
    first.win("a", 3)
    first.mute(True)
    second.win("a", 1)
    second.score("storm", 5)
    first.refresh()
    assert held(first) == held(second) == ({"a": 3}, {"storm": 5}, True)


def test_copies_storing_at_the_same_moment_lose_nothing(tmp_path):
    script = "print(flush=True); name = input()\nfor i in range(25): progress.win(name + str(i), 2)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        copies = [stack.enter_context(another_copy(tmp_path, script, **pipes)) for _ in "abc"]
        for copy in copies:
            copy.stdout.readline()
        for copy, name in zip(copies, "abc", strict=True):
            print(name, file=copy.stdin, flush=True)
    assert Progress(tmp_path).stars == {f"{name}{i}": 2 for name in "abc" for i in range(25)}


def test_a_copy_that_hangs_while_storing_only_delays_the_save(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 0.01)
    progress = Progress(tmp_path)
    with locked(tmp_path):
        progress.win("a", 2)
    assert Progress(tmp_path).stars == {}
    progress.refresh()
    assert Progress(tmp_path).stars == {"a": 2}


@pytest.mark.parametrize("finished", [0, 1])
def test_a_kill_in_mid_write_loses_no_stars_and_leaves_no_lock(saved, finished):
    script = f"""
steps = iter([lambda file: None] * {finished} + [lambda file: (os.ftruncate(file, 9), os._exit(9))])
os.fsync = lambda file: next(steps)(file)
progress.win("new", 1)
"""
    assert another_copy(saved.parent, script).wait(60) == 9
    progress = Progress(saved.parent)
    progress.win("later", 2)
    assert Progress(saved.parent).stars == HELD[0] | {"later": 2} | ({"new": 1} if finished else {})
    assert not list(progress.news())


DAMAGE = {
    "empty": b"",
    "cut short": FORMAT_1[:60].encode(),
    "zeroed": bytes(4096),
    "not text": b"\xff\x80" * 9,
    "no format": b'{"stars": {}}',
    "four stars": b'{"format": 1, "stars": {"a": 4}}',
    "not a number": b'{"format": 1, "best": {"a": NaN}}',
    "endless number": b'{"format": ' + b"9" * 900_000 + b"}",
    "endless nesting": b"[" * 900_000,
    "huge": FORMAT_1.encode() + b" " * 2**20,
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", module.NAMES)
def test_a_damaged_file_is_set_aside_and_its_twin_stands_in(saved, name, damage):
    saved.with_name(name).write_bytes(DAMAGE[damage])
    progress = Progress(saved.parent)
    (aside,) = saved.parent.glob("damaged-*")
    (message,) = progress.news()
    assert aside.name in message
    assert aside.read_bytes() == DAMAGE[damage]
    assert (held(progress), list(progress.news())) == (HELD, [])
    assert saved.with_name(name).read_text() == FORMAT_2


def test_damage_never_overwrites_earlier_damage(tmp_path):
    for damage in ("one", "two"):
        for name in module.NAMES:
            (tmp_path / name).write_text(damage)
        assert held(Progress(tmp_path)) == NOTHING
    assert sorted(p.read_text() for p in tmp_path.glob("damaged-*")) == ["one", "one", "two", "two"]


@pytest.mark.parametrize("make", [os.mkdir, *([os.mkfifo] if hasattr(os, "mkfifo") else [])])
def test_something_that_is_no_file_is_set_aside_unopened(saved, make):
    saved.unlink()
    make(saved)
    assert held(Progress(saved.parent)) == HELD
    assert saved.read_text() == FORMAT_2


def test_a_newer_format_is_left_untouched(saved):
    running = Progress(saved.parent)
    saved.write_text('{"format": 3, "stars": ["of another shape"]}')
    before = files(saved.parent)
    for progress in (running, Progress(saved.parent)):
        progress.win("a", 1)
        progress.mute(False)
        (message,) = progress.news()
        assert "Upgrade" in message
        assert (progress.stars["a"], progress.muted) == (1, False)
    assert files(saved.parent) == before


def test_a_folder_that_cannot_be_made_keeps_the_stars_until_it_can(tmp_path):
    (tmp_path / "blocked").touch()
    progress = Progress(tmp_path / "blocked" / "ripples")
    progress.win("a", 2)
    progress.mute(True)
    (message,) = progress.news()
    assert "until you quit" in message
    (tmp_path / "blocked").unlink()
    progress.refresh()
    assert held(Progress(tmp_path / "blocked" / "ripples")) == ({"a": 2}, {}, True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [("pathlib.Path.rename", errno.EROFS), ("os.fsync", errno.ENOSPC)],
    ids=["read-only", "full"],
)
def test_a_disk_that_takes_no_writes_still_gives_its_stars(saved, monkeypatch, call, cause):
    def refuse(*_):
        raise OSError(cause, os.strerror(cause))

    saved.write_text("damaged")
    monkeypatch.setattr(call, refuse)
    progress = Progress(saved.parent)
    progress.win("a", 1)
    assert progress.stars == HELD[0] | {"a": 1}
    assert sum(os.strerror(cause) in message for message in progress.news()) == 1
    assert sorted(filter(None, files(saved.parent).values())) == [b"damaged", FORMAT_2.encode()]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)
FIELDS = st.builds(
    lambda key, value: json.dumps(json.loads(FORMAT_1) | {key: value}).encode(),
    st.sampled_from(["format", "stars", "best", "muted", "other"]),
    VALUES,
)
SPLICES = st.builds(
    lambda at, cut, new: FORMAT_1[:at].encode() + new + FORMAT_1[at + cut :].encode(),
    st.integers(0, len(FORMAT_1)),
    st.integers(0, 3),
    st.binary(max_size=3),
)


@given(FIELDS | SPLICES | st.binary())
def test_any_file_is_understood_or_kept_as_it_was(tmp_path_factory, data):
    path = tmp_path_factory.mktemp("fuzz") / "progress.json"
    path.write_bytes(data)
    progress = Progress(path.parent)
    progress.win("new", 2)
    assert progress.stars["new"] == 2
    assert all(type(stars) is int and 1 <= stars <= 3 for stars in progress.stars.values())
    if list(progress.news()):
        assert data in files(path.parent).values()
    else:
        assert read(path).stars == json.loads(data).get("stars", {}) | {"new": 2}
