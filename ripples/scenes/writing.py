"""Plan → the text of a scene file: only what differs from the defaults, a thing to a table."""

import textwrap
from typing import Any

import msgspec
import tomli_w

from ripples.scenes.plan import FORMAT, Plan

WRAPPER = textwrap.TextWrapper(
    100, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
)


def format_plan(plan: Plan) -> str:
    keys, tables = {"format": FORMAT}, []
    for name, value in msgspec.to_builtins(plan, enc_hook=float).items():
        if isinstance(value, dict):
            tables.append(f"[{name}]\n{format_keys(value)}")
        elif isinstance(value, tuple):
            tables += [f"[[{name}]]\n{format_keys(table)}" for table in value]
        else:
            keys[name] = value
    return "\n".join([format_keys(keys), *tables])


def format_keys(table: dict[str, Any]) -> str:
    lines = []
    for key, value in table.items():
        if isinstance(value, str | bool):
            lines.append(tomli_w.dumps({key: value}))
        else:  # which tomli-w would spread over a line for each number
            text = WRAPPER.fill(f"{key}~=~{format_numbers(value)}")
            lines.append(text.replace("~", " ") + "\n")
    return "".join(lines)


def format_numbers(value: Any) -> str:
    """A number, a list, or a list of lists. A ~ stands for a space at which no line may break."""
    if isinstance(value, dict):
        return f"{{{',~'.join(f'{key}~=~{format_numbers(item)}' for key, item in value.items())}}}"
    if not isinstance(value, tuple | list):
        return str(int(value)) if value == int(value) else repr(float(value))
    gap = ", " if value and isinstance(value[0], tuple | list | dict) else ",~"
    return f"[{gap.join(map(format_numbers, value))}]"
