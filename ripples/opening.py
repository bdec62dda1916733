"""From a name and some options to a plan. The command line and the library both come this way."""

import os
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from ripples.errors import UserError, quoted
from ripples.scenes import catalog
from ripples.scenes.plan import Plan, Water
from ripples.scenes.reading import plan_from, read_plan
from ripples.scenes.scaling import scaled

POOL_KEYS = (*Water.__struct_fields__, "view", "walls", "speed")


def find_scene(name: str) -> Path:
    """The file of a built-in scene, or the user's own."""
    scenes = catalog.built_in() | {catalog.GAME: catalog.next_level({})}
    scenes[catalog.DAILY] = catalog.daily(date.today())
    if name in scenes:
        return scenes[name]
    if catalog.is_scene_file(Path(name)):
        # Notepad adds .txt to a name, and Explorer then hides that it did.
        added = not os.path.lexists(name) and os.path.lexists(f"{name}.txt")
        return Path(f"{name}.txt" if added else name)
    for known_name, path in scenes.items():  # the menu shows titles, so those will do too
        title = "" if catalog.day_of(path) else read_plan(path).title
        if plain(name) in (plain(known_name), plain(title or known_name)):
            return path
    known = {known: known for known in scenes}
    known |= {path.stem: path.name for path in Path().glob("*.toml")}
    alike = " or ".join(known[match] for match in get_close_matches(name, known, 2)) or "pool"
    raise UserError(
        f"there is no scene {quoted(name)}: give a .toml file, or a name such as {alike}"
    )


def plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def revised(plan: Plan, walls: Any = None, speed: Any = None, **keys: Any) -> Plan:
    """A plan with some of a scene file's keys replaced, and checked as a file would be.

    Keys of the scene's water, or of its sea, are given beside those of the file's top. The scene is
    first scaled to any new `grid`. `walls` is an array or a picture, and `speed` is an array.
    """
    shapes = {name: got for name, got in (("walls", walls), ("speed", speed)) if got is not None}
    if plan.at_sea and (misplaced := [key for key in keys | shapes if key in POOL_KEYS]):
        raise UserError(f"{misplaced[0]} is for pools, and this scene is at sea")
    grid = with_keys(Plan(), {"grid": keys.pop("grid")}).water.grid if "grid" in keys else None
    if shapes:
        from ripples.tracing import grid_of, traced

        grid = grid_of(shapes, grid)
    if grid:
        plan = with_keys(scaled(plan, grid), {}, "on a grid of {}×{}, ".format(*grid))
    if keys:
        plan = with_keys(plan, keys)
    if shapes:
        plan = with_keys(traced(plan, **shapes), {}, "there is too much detail to trace: ")
    return plan


def with_keys(plan: Plan, keys: dict[str, Any], context: str = "") -> Plan:
    """Replace keys by way of a file's tables, so that a file's limits and complaints apply."""
    tables = as_tables(plan) | {"format": plan.format}
    table = "sea" if plan.sea else "swell" if plan.swell else "water"
    for key, value in as_tables(keys).items():
        if key in getattr(plan, table).__struct_fields__:
            tables.setdefault(table, {})[key] = value
        else:
            tables[key] = value
    try:
        return plan_from(tables)
    except ValueError as error:
        raise UserError(f"{context}{error}") from error


def as_tables(value: object) -> Any:
    """Plain dicts, sequences and numbers, even where NumPy's were given."""

    def listed(odd: Any) -> Any:
        if not hasattr(odd, "tolist"):
            raise UserError(f"a scene cannot hold a {type(odd).__name__}")
        return odd.tolist()

    return msgspec.to_builtins(value, enc_hook=listed)


def read_scene(path: Path) -> Plan:
    """The plan in a file, or the daily level that a path stands for."""
    if day := catalog.day_of(path):
        from ripples.scenes.daily import daily_plan

        return daily_plan(day)
    return read_plan(path)
