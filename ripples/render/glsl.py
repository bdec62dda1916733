"""The text of the shaders."""

import re
from functools import cache
from posixpath import dirname, join

from ripples.data import SHADERS


@cache
def source(name: str) -> str:
    """A file from shaders/, with each `#include "topic.glsl"` line replaced by that file."""
    text, folder = (SHADERS / name).read_text(encoding="utf-8"), dirname(name)
    return re.sub(
        r'^#include "(.+)"$', lambda line: source(join(folder, line[1])), text, flags=re.M
    )


def constant(file: str, name: str) -> float:
    """A `const float` that the Python side has to agree with."""
    (value,) = re.findall(rf"const float {name} = ([\d.]+);", source(file))
    return float(value)
