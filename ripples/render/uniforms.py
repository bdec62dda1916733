"""Reads from a shader's text which uniforms it has, so that checks are the same on every driver."""

import re

COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
DECLARATION = re.compile(r"\buniform\s+\w+\s+([^;]+);")
FUNCTION = re.compile(r"^\w+\s+(\w+)\s*\([^)]*\)\s*\{", re.MULTILINE)
NAME = re.compile(r"(?<![.\w])[A-Za-z_]\w*")  # but not a field, which follows a dot


class UniformError(Exception):
    """The values given to a program do not match its text."""


def declared(shader: str) -> set[str]:
    """The names of all the uniforms in a shader."""
    lists = DECLARATION.findall(COMMENT.sub("", shader))
    return {NAME.findall(item)[0] for names in lists for item in names.split(",")}


def needed(shader: str) -> set[str]:
    """The uniforms that are named in `main`, or in any function that it leads to."""
    _, *parts = FUNCTION.split(DECLARATION.sub("", COMMENT.sub("", shader)))
    mentions: dict[str, set[str]] = {}
    for function, text in zip(parts[::2], parts[1::2], strict=True):
        body = text[: text.rindex("}")]
        mentions.setdefault(function, set()).update(NAME.findall(body))
    reached = {"main"}
    while functions := reached & mentions.keys():
        reached.update(*(mentions.pop(function) for function in functions))
    return reached & declared(shader)
