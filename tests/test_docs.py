"""The examples, links and file names in the manual."""

import re
import shlex
from pathlib import Path

import pytest

from ripples.cli import find_scene
from ripples.opening import read_scene
from ripples.options import build_parser, check_together
from ripples.scenes.reading import parse_plan
from ripples.scenes.scene import build

ROOT = Path(__file__).parents[1]
PAGES = {
    page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}


def found(pattern):
    return [
        pytest.param(page, match, id=f"{page.stem}-{number}")
        for page, text in sorted(PAGES.items())
        for number, match in enumerate(re.findall(pattern, text, re.S | re.M))
    ]


@pytest.mark.parametrize(("page", "code"), found("```python\n(.*?)```"))
def test_a_python_example_runs_and_makes_waves(gl, page, code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, names := {})
    waves = names["scene"].heights if "scene" in names else names["ocean"].displacement
    assert waves.any()
    assert {*re.findall(r'"(\w+\.\w+)"', code)} == {file.name for file in tmp_path.iterdir()}


@pytest.mark.parametrize(("page", "text"), found("```toml\n(.*?)```"))
def test_a_scene_example_plays(page, text):
    scene = build(parse_plan(text))
    scene.tick()
    assert scene.plan.things


@pytest.mark.parametrize(("page", "words"), found(r"(?:^ {4}|^uv run |\| `)ripples( [^`#\n]*)"))
def test_a_command_names_real_options_and_a_real_scene(page, words, monkeypatch):
    monkeypatch.chdir(ROOT)
    parser = build_parser()
    check_together(parser, options := parser.parse_args(shlex.split(words)))
    assert read_scene(find_scene(parser, options))


def test_links_and_file_names_lead_somewhere():
    files = [
        p.as_posix() for top in ("ripples", "shaders", "tests") for p in (ROOT / top).rglob("*")
    ]
    for page, text in PAGES.items():
        for name, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / name).resolve() if name else page
            assert target.is_file(), (page, name)
            titles = re.findall("^#+ (.*)", PAGES.get(target, ""), re.M)
            assert heading in ("", *(title.lower().replace(" ", "-") for title in titles)), heading
        for name in re.findall(r"`([\w/]+\.(?:py|frag|vert|glsl))`", text):
            is_example = "sponge" in name  # which test_architecture.py saves and runs
            assert is_example or any(file.endswith(f"/{name}") for file in files), (page, name)
