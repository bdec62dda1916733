"""The text of the shaders."""

import re
from collections.abc import Mapping
from functools import cache
from posixpath import dirname, join, normpath
from types import MappingProxyType

from ripples.data import SHADERS

INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)
DEFINE = re.compile(r"^#define (\w+) (\w+)", re.MULTILINE)
CONSTANT = re.compile(r"(?:\bconst \w+|,) ([A-Z][A-Z_\d]*) = (-?[\d.]+|true|false)(?=[;,])")


@cache
def file_text(name: str) -> str:
    return (SHADERS / name).read_text(encoding="utf-8")


def source(name: str, defines: Mapping[str, object] = MappingProxyType({})) -> str:
    """A file from shaders/, with each `#include "topic.glsl"` line replaced by that file.

    A file is included only once. Its name may hold a define in braces, as in "looks/{LOOK}.glsl":
    one of those given, or one from a file that came before.
    """
    included, names = set(), dict(defines)

    def expand(path: str) -> str:
        if path in included:
            return ""
        included.add(path)
        names.update(DEFINE.findall(file_text(path)))
        return INCLUDE.sub(
            lambda line: expand(normpath(join(dirname(path), line[1].format_map(names)))),
            file_text(path),
        )

    return expand(name)


def constants(text: str) -> dict[str, float]:
    """The plain numbers that a shader declares with `const`. True is 1 and false is 0."""
    truths = {"true": "1", "false": "0"}
    return {name: float(truths.get(value, value)) for name, value in CONSTANT.findall(text)}


def constant(file: str, name: str) -> float:
    """A `const` that the Python side has to agree with."""
    return constants(source(file))[name]
