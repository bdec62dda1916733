"""Reading, writing and saving scenes."""

import os
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ripples.errors import UserError
from ripples.scenes.catalog import GAME, SHELVES, built_in, shelf
from ripples.scenes.kinds.source import Source
from ripples.scenes.plan import Plan
from ripples.scenes.reading import parse_plan, read_plan
from ripples.scenes.scene import build
from ripples.scenes.writing import format_plan
from ripples.store.saving import save_scene
from tests.scripts import plan_of

EVERY_KEY = Path(__file__).with_name("format-1.toml")
TEXT = EVERY_KEY.read_text(encoding="utf-8")
WALLED = plan_of(wall=[{"at": [5, 5]}])


def complaint(tmp_path, data):
    path = tmp_path / "scène.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(UserError) as caught:
        read_plan(path)
    (line,) = str(caught.value).splitlines()
    assert "scène.toml" in line
    return line


def test_format_1_opens_whole():
    assert msgspec.json.decode(msgspec.json.encode(read_plan(EVERY_KEY)), type=Plan) == parse_plan(
        TEXT
    )
    assert read_plan(EVERY_KEY).source == (
        Source(at=(20, 67), wavelength=10, phase=90, strength=0.5, velocity=(5, 0), taper=0.25),
    )
    assert len(build(read_plan(EVERY_KEY)).plan.things) == 11


def test_the_defaults_are_part_of_format_1():
    """A file leaves them out, so changing one would change what people have saved."""
    kinds = "wall shallow source stone nest drain lily".split()
    plan = plan_of(**{kind: [{"at": [0, 0]}] for kind in kinds})
    assert msgspec.structs.astuple(plan.water) == (
        "pool",
        (240, 135),
        0.99,
        "round",
        "wall",
        0,
        None,
    )
    assert [msgspec.structs.astuple(thing)[5:] for thing in plan.things] == [
        (3, False, False, False, ()), (3, 0.6, 0, ()), (3, 12, 0, 1, (0, 0), 0, 0, False, None),
        (3, 0, None, 4, 1), (22, "yellow"), (16,), (20,),
    ]  # fmt: skip


@pytest.mark.parametrize("path", [EVERY_KEY, *built_in().values()], ids=lambda path: path.stem)
def test_what_is_written_reopens_the_same(path):
    text = format_plan(plan := read_plan(path))
    assert parse_plan(text) == plan
    assert format_plan(parse_plan(text)) == text
    assert plan.title
    assert plan.about
    assert not any(thing.misses(plan.water.grid) for thing in plan.things)


def test_no_two_built_in_scenes_share_a_name():
    assert len(built_in()) == sum(len(shelf(name)) for name in SHELVES)
    assert GAME not in built_in()


@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=40))
def test_any_text_stays_text(text):
    plan = plan_of(title=text, probe=[{"at": [1, 1], "name": text}])
    assert parse_plan(format_plan(plan)) == plan


@pytest.mark.parametrize(
    "data", [TEXT.replace("\n", "\r\n").encode("utf-8-sig"), TEXT.replace(" = ", "\t=\t").encode()]
)
def test_a_file_from_a_windows_editor_opens_like_a_clean_one(tmp_path, data):
    (path := tmp_path / "Étang à moi.toml").write_bytes(data)
    assert read_plan(path) == read_plan(EVERY_KEY)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("colour = 1", "unknown key 'colour'; the keys are format, title"),
        ("[[source]]\nat = [1, 2]\nwavelenght = 3", "'wavelenght' in source 1; the keys are at,"),
        ("[water]\ndamping = nan", "damping in water must be a number above 0 and at most 1"),
        ("[water]\nrain = inf", "rain in water must be drops a second from 0 to 1000, not inf"),
        ("[water]\ngrid = [9999, 9]", "grid in water must be a whole number from 8 to 4096"),
        ('[water]\nedges = "Open"', '"open" or "wall", not \'Open\''),
        ("[[duck]]\nat = [1, 2]\n[[duck]]\nat = [1, nan]", "at in duck 2 must be cells from"),
        ('[[duck]]\nat = "1, 2"', "must be [x, y]"),
        ("[[wall]]\nwidth = 3", "wall 1 needs exactly one shape"),
        ("[[wall]]\nline = [[1, 2]]", "a list of 2 to"),
        ("[wall]\nat = [1, 2]", "each headed [[wall]]"),
        ("[[wall]]\nline = [1, 2, 3, 4]", "point 1 of line in wall 1 must be [x, y], not 1"),
        ("damping = 1", "it belongs under [water]"),
        ('[water]\nview = "height"', "it belongs at the top"),
        ("[[wall]]\nline = [[0, 0], [9, 9]]\nline = [[5, 0], [9, 9]]", "start another [[wall]]"),
        ("[water]\nrain = 1\nrain = 2\n[[wall]]", "remove one of the two"),
        ("[wall]\nat = [1, 2]\n[wall]\nat = [3, 4]", "its own heading"),
        ("seed =\xa01", "no-break space"),
        ('look = "sunset"', "look in a pool must be one of sunny, night"),
        ("title = My pool", "straight quotes"),
        ("[[water]]", "headed [water]"),
        ("format = 3\nnew = 1", "upgrade Ripples"),
        ("title = 2027-01-02", "text in quotes"),
        ("\n\n[water]\ndamping = 0,99", "line 4"),
        ("[sea]\n[[duck]]\nat = [1, 2]", "one of [sea]"),
        ("seed = " + "9" * 5000, "digits"),
        (TEXT.encode("cp1252"), "line 3 is not UTF-8"),
        (TEXT.encode("utf-16"), "save the file as UTF-8"),
        ("#" * 2_000_001, "at most 2 MB"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a" + ".a" * 100_000 + " = 1", "too many dots"),
        ("x = {a" + ".'a\"'" * 100_000 + " = 1}", "too many dots"),
        ('x = {b = "#", a' + ".a" * 100_000 + " = 1}", "too many dots"),
        ('a = "' + '\\"' * 500_000, "not TOML"),
        ("[[wall]]\nat = [1, 2]\n" * 10_001, "at most 10000 things"),
        ("[[source]]\nline = [[-99999, 0], [99999, 0]]", "cells long in all"),
        ("water.grid = [4096, 4096]\n" + "[[wall]]\ncircle = [0, 0, 9999]\n" * 999, "large shapes"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_a_bad_file_gets_one_line_that_names_the_cause(tmp_path, text, named):
    assert named in complaint(tmp_path, text)


@pytest.mark.parametrize("line", ["# {}", 'about = "{}"', "about = '{}'", 'about = """\n"{}"""'])
def test_dots_in_comments_and_text_are_not_counted(line):
    assert parse_plan(line.format(".-" * 99) + "\nseed = 3").seed == 3


def test_a_scene_copied_from_a_chat_may_keep_its_fence():
    assert parse_plan(f"\n```toml\n{TEXT}```\n") == parse_plan(TEXT)


def test_what_is_not_a_file_is_refused_and_not_waited_for(tmp_path):
    (tmp_path / "folder.toml").mkdir()
    causes = {"folder": "not a file", "lost": "No such file"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.toml")
        causes["pipe"] = "not a file"
    for name, cause in causes.items():
        with pytest.raises(UserError, match=cause):
            read_plan(tmp_path / f"{name}.toml")


values = st.sampled_from(
    """0 -1 0.01 1 8 1e5 -1e5 1e308 nan true "x" [] {} [0,0] [1e5,-1e5] [1,2,3] [1,2,1e5,0.01]
    [[0,0],[0,0]] [[0,0],[0,0],[0,0]] [[1,2],3] [{}] 2027-01-02""".split()
)


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from([n for n, line in enumerate(TEXT.splitlines()) if "=" in line]), values)
def test_any_changed_value_plays_or_is_explained(number, value):
    lines = TEXT.splitlines()
    lines[number] = f"{(key := lines[number].split()[0])} = {value}"
    try:
        scene = build(parse_plan("\n".join(lines)))
    except ValueError as error:
        assert any(words in str(error) for words in (key, "in all", "large shapes"))
    else:
        scene.tick()
        assert abs(scene.frame().heights).max() < 100


def test_saving_never_touches_a_built_in_scene(home):
    path, before = built_in()["pool"], built_in()["pool"].read_bytes()
    saved = [save_scene(WALLED, path, read_plan(path)) for _ in range(2)]
    assert saved == [
        home / "Documents/Ripples" / name for name in ("my-pool.toml", "my-pool-2.toml")
    ]
    assert read_plan(saved[0]) == WALLED
    assert path.read_bytes() == before


def test_saving_replaces_only_a_file_that_holds_nothing_else(tmp_path):
    path, empty = tmp_path / "mine.toml", Plan()
    path.write_text(format_plan(empty), newline="\n")
    assert save_scene(WALLED, path, empty) == path
    assert save_scene(empty, path, empty).name == "mine-2.toml"  # changed since it was opened
    path.write_text(commented := f"# my notes\n{format_plan(empty)}")
    assert save_scene(WALLED, path, empty).name == "mine-3.toml"
    assert path.read_text() == commented


def test_a_number_longer_than_a_line_stays_beside_its_key():
    plan = plan_of(seed=10**400)
    assert parse_plan(format_plan(plan)) == plan
