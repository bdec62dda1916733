"""Scene file → plan, or one line that says what is wrong and what is allowed."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import inspect

from ripples.errors import UserError, quoted
from ripples.scenes.plan import FORMAT, MAX_DUCKS, MAX_THINGS, Plan, PoolLook, SeaLook, Water
from ripples.scenes.pool.terrain import layout_work
from ripples.scenes.thing import Thing
from ripples.scenes.units import Units
from ripples.scenes.upgrading import upgraded

T = TypeVar("T", bound=Thing | Units)

TOML_TIPS = 'Write text in "straight quotes", lists as [1, 2], and 0.5, true or false'
MAX_BYTES = 2_000_000
MAX_LINE_LENGTH = 100_000  # cells, of all the sources and rows of stones together
MAX_WORK = 3e9  # distances to find when laying the shapes out, which is a few seconds' worth
# tomllib takes time and memory by the square of a dotted key's length.
LONGEST_KEY = re.compile(r"(\.[ \t]*+[\w-]++[ \t]*+){40}")
# Comments, and TOML's four kinds of string. One that is never closed runs on as far as it can.
FREE_TEXT = re.compile(
    r"#[^\n]*+"
    r'|"{3}(?:[^"\\]|\\.|"{1,2}+(?!"))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'
    r"|'{3}(?:[^']|'{1,2}+(?!'))*+'{0,5}|'[^'\n]*+'?",
    re.DOTALL,
)
FENCE = re.compile(r"\A(\s*+)```\w*+(.*)```\s*+\Z", re.DOTALL)  # as a chat puts round code
HEADING = re.compile(r"\s*(\[\[?[\w. ]{1,40}\]\]?)")


def read_plan(path: Path) -> Plan:
    try:
        if path.exists() and not path.is_file():
            raise ValueError("this is not a file")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        check_size(data)
        return parse_plan(data.decode("utf-8-sig"))
    except OSError as error:
        cause = error.strerror
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"line {line} is not UTF-8 text: save the file as UTF-8"
    except ValueError as error:
        cause = str(error)
    raise UserError(f"{quoted(path)}: {cause}")


def parse_plan(text: str) -> Plan:
    """A plan from a scene file's text, or a ValueError that says what is wrong with it."""
    text = FENCE.sub(r"\1\2", text)
    if LONGEST_KEY.search(FREE_TEXT.sub("text", text)):
        raise ValueError("a key has too many dots in it")
    try:
        tables = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(explain_toml(str(error), text)) from error
    except RecursionError as error:
        raise ValueError("its brackets are nested too deeply") from error
    plan = plan_from(tables)
    return upgraded(plan) if tables.get("format", 1) == 1 else plan


def plan_from(tables: dict[str, Any]) -> Plan:
    if isinstance(version := tables.get("format"), int) and version > FORMAT:
        raise ValueError(f"it has format {version}, and this reads {FORMAT}: upgrade Ripples")
    try:
        plan = msgspec.convert(tables, Plan)
    except msgspec.ValidationError as error:
        raise ValueError(explain(str(error), tables)) from error
    check_limits(plan)
    return plan


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise ValueError(f"a scene file may hold at most {MAX_BYTES // 10**6} MB")


def check_limits(plan: Plan) -> None:
    things = plan.things
    if plan.at_sea and (things or plan.water != Water() or None not in (plan.sea, plan.swell)):
        raise ValueError("a scene is one of [sea], [swell], or a pool with its [water] and things")
    looks = ("sunny", *get_args(SeaLook)) if plan.at_sea else get_args(PoolLook)
    if plan.look not in looks:
        where = "at sea" if plan.at_sea else "in a pool"
        raise ValueError(f"the look {where} must be one of {', '.join(looks)}, not {plan.look}")
    walls = sum(slits.number for slits in plan.slits)  # each slit cuts one more
    if len(things) + walls > MAX_THINGS or len(plan.duck + plan.ball) > MAX_DUCKS:
        floats = f"{MAX_DUCKS} of them ducks or balls"
        raise ValueError(f"a scene may hold at most {MAX_THINGS} things, {floats}")
    if sum(thing.path.length for thing in (*plan.source, *plan.stone)) > MAX_LINE_LENGTH:
        raise ValueError(f"sources and stones may be at most {MAX_LINE_LENGTH} cells long in all")
    if layout_work(plan) > MAX_WORK:
        raise ValueError("it has too many large shapes for its grid: use fewer, or a smaller grid")


def explain_toml(complaint: str, text: str) -> str:
    """Add advice to tomllib's complaint. Saying something twice is the commonest slip."""
    advice, line = TOML_TIPS, re.search(r"at line (\d+)", complaint)
    before = text.split("\n")[: int(line[1]) if line else None]  # down to the line at fault
    if "\N{NO-BREAK SPACE}" in before[-1]:
        advice = "That line has a no-break space, as web pages do: type its spaces again"
    elif complaint.startswith(("Cannot overwrite", "Cannot declare")):
        heading = next((found[1] for row in before[::-1] if (found := HEADING.match(row))), "")
        if "declare" in complaint or HEADING.match(before[-1]):
            advice = "A [table] comes once, and each thing has its own heading, such as [[wall]]"
        elif heading.startswith("[["):
            advice = f"A key comes once under a heading: start another {heading}"
        else:
            advice = "A key comes only once: remove one of the two"
    return f"this is not TOML: {complaint}. {advice}"


def explain(complaint: str, tables: dict[str, Any]) -> str:
    """Follow msgspec's path through the plan's types and the file's values, to name both."""
    complaint, _, path = (
        complaint.rpartition(" - at `$") if " - at `$" in complaint else (complaint, "", "")
    )
    kind: Any = inspect.type_info(Plan)
    value: Any = tables
    names, wanted = [], ""
    for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        if key:
            names.append(key)
            kind = next(field.type for field in kind.fields if field.name == key)
        else:
            kind = (
                kind.item_types[int(index)]
                if isinstance(kind, inspect.TupleType)
                else kind.item_type
            )
            if isinstance(kind, inspect.StructType):
                names[-1] += f" {int(index) + 1}"
            elif names[-1] in ("line", "polygon"):
                names[-1] = f"point {int(index) + 1} of {names[-1]}"
        value = value[key or int(index)]
        kind, wanted = unwrap(kind, names[-1])
    place = " in ".join(reversed(names))
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        keys = [field.name for field in kind.fields]
        if unknown := [key for key in value if key not in keys]:
            where = f" in {place}" if place else ""
            advice = f"the keys are {', '.join(keys)}"
            if place and unknown[0] in ("format", "title", "about", "view", "look", "seed"):
                advice = "it belongs at the top, before any table"
            elif unknown[0] in Water.__struct_fields__:
                advice = "it belongs under [water]"
            return f"unknown key {unknown[0][:40]!r}{where}; {advice}"
        return f"{place} {complaint}"
    return f"{place} must be {wanted}, not {repr(value)[:60]}"


def unwrap(kind: Any, name: str) -> tuple[Any, str]:
    """A type without its `| None` and its annotations, and words for what it allows."""
    wanted = ""
    while isinstance(kind, inspect.UnionType | inspect.Metadata):
        if isinstance(kind, inspect.Metadata):
            kind, wanted = (
                kind.type,
                wanted or (kind.extra_json_schema or {}).get("description", ""),
            )
        else:
            kind = kind.types[0]
    match kind:
        case inspect.LiteralType(values):
            wanted = " or ".join(f'"{value}"' for value in values)
        case inspect.BoolType():
            wanted = "true or false"
        case inspect.StructType():
            wanted = f"a table, headed [{name.split()[0]}]"
        case inspect.VarTupleType() if not wanted:
            wanted = f"tables, each headed [[{name}]]"
    return kind, wanted


def checked(table: T) -> T:
    """Return a table that a scene file could hold, or else complain as its file would."""
    keys = msgspec.to_builtins(table, enc_hook=float)
    try:
        plan_from({table.table(): [keys]} if isinstance(table, Thing) else {"units": keys})
    except ValueError as error:
        raise UserError(str(error)) from error
    return table
