"""What docs/architecture.md promises."""

import re
import shutil
import subprocess
import sys
import traceback
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.desktop import environment
from tests.driver import click

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
USING_IT = """
import ripples
from ripples.scenes.pool.editor import TOOLS

scene = ripples.load("example.toml")
scene.drop(60, 67)
scene.run(1.2)
scene.picture((480, 270)).save("example.png")
print(TOOLS["sponge"].label, abs(scene.heights[67, 140:]).max() / abs(scene.heights[:, :100]).max())
"""


def test_a_click_reaches_the_kernel_through_seven_files(start, monkeypatch):
    app, files = start(), ["input.py"]  # which has queued the action by then
    monkeypatch.setattr(
        "ripples.water.kernels.add_stone",
        lambda *_: files.extend(
            Path(call.filename).name
            for call in traceback.extract_stack()
            if Path(call.filename).is_relative_to(Path(sys.modules["ripples"].__file__).parent)
        ),
    )
    app.turn(0, click((100, 100)))
    path = [*dict.fromkeys(files), "kernels.py"]
    assert len(path) == 7
    told = PAGE.split("## How a click becomes a ring")[1].split("\n## ")[0]
    assert path == [Path(name).name for name in re.findall(r"^\d\. `([\w/.]+)`", told, re.M)]


@pytest.mark.slow
def test_a_new_kind_of_thing_is_one_module_and_one_shader(gl, tmp_path):
    for folder in ("ripples", "shaders", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    examples = re.findall(r"`([\w/.]+)`:\n\n```\w+ file\n(.*?)```", PAGE, re.S)
    assert len(examples) == 3  # the module, the shader, and a scene
    for name, text in examples:
        (tmp_path / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-c", USING_IT]
    label, passed = subprocess.check_output(command, cwd=tmp_path, env=environment()).split()
    assert label == b"Sponge" and float(passed) < 0.1
    red, _, blue = np.asarray(Image.open(tmp_path / "example.png"), int)[135, 240]
    assert red > blue + 60
