"""A plan is what a scene file holds: everything that a scene is built from. It never changes."""

import math
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, structs

from ripples.frame import Size
from ripples.scenes import things as kinds
from ripples.scenes.bounds import Share, between, letters
from ripples.scenes.sea_plan import SeaPlan, SwellPlan
from ripples.scenes.things import Damping, Thing

FORMAT = 1
LIGHT_RAIN = 4.0  # drops a second
MAX_RAIN = 1000.0
MAX_THINGS, MAX_DUCKS = 10_000, 2000
GRID_SIDES = (8, 4096)
LONGEST_SHAPE = 6.0  # the ratio of the sides of a pool that is fitted to a picture
KINDS = (
    "wall", "shallow", "source", "stone", "probe", "ruler", "duck", "nest", "drain", "lily",
)  # fmt: skip

Side = Annotated[int, between(*GRID_SIDES, "a whole number")]
View = Literal["water", "height", "intensity"]
PoolLook = Literal["sunny", "night", "pond", "stormy"]
SeaLook = Literal["noon", "sunset", "moonlight"]  # at sea, "sunny" means "noon"
Look = Literal[PoolLook, SeaLook]


class Water(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    grid: Annotated[tuple[Side, Side], Meta(description="[columns, rows]")] = (240, 135)
    damping: Damping = 0.99
    stencil: Literal["round", "classic"] = "round"
    edges: Literal["wall", "open"] = "wall"
    rain: Annotated[float, between(0, MAX_RAIN, "drops a second")] = 0.0
    breeze: Share | None = None  # only drawn; None leaves it to the look


class Game(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    par: Annotated[int, between(1, 999, "a whole number")] | None = None
    endless: bool = False  # ducks keep arriving where the plan's ducks are


class Plan(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    format: Annotated[int, Meta(ge=1, description=f"the whole number {FORMAT}")] = FORMAT
    title: Annotated[str, letters(200)] = ""
    about: Annotated[str, letters(1000)] = ""  # one sentence on what to watch or do
    view: View = "water"
    look: Look = "sunny"
    seed: Annotated[int, Meta(ge=0, description="a whole number from 0")] = 0
    water: Water = Water()
    game: Game = Game()
    sea: SeaPlan | None = None
    swell: SwellPlan | None = None
    wall: tuple[kinds.Wall, ...] = ()
    shallow: tuple[kinds.Shallow, ...] = ()
    source: tuple[kinds.Source, ...] = ()
    stone: tuple[kinds.Stone, ...] = ()
    probe: tuple[kinds.Probe, ...] = ()
    ruler: tuple[kinds.Ruler, ...] = ()
    duck: tuple[kinds.Duck, ...] = ()
    nest: tuple[kinds.Nest, ...] = ()
    drain: tuple[kinds.Drain, ...] = ()
    lily: tuple[kinds.Lily, ...] = ()
    solution: tuple[kinds.Throw, ...] = ()

    @property
    def things(self) -> list[Thing]:
        return [thing for kind in KINDS for thing in getattr(self, kind)]

    @property
    def at_sea(self) -> bool:
        return self.sea is not None or self.swell is not None

    @property
    def is_level(self) -> bool:
        return bool(self.nest and self.duck)

    def fitted(self, pixels: Size) -> Self:
        """An empty pool on the usual grid takes a picture's shape, with about as many cells."""
        columns, rows = usual = Water().grid
        if self.at_sea or self.things or self.water.grid != usual:
            return self
        shape = min(max(pixels[0] / pixels[1], 1 / LONGEST_SHAPE), LONGEST_SHAPE)
        down = round(math.sqrt(columns * rows / shape))
        return self.with_water(grid=(round(down * shape), down))

    def swap(self, old: Thing | None, new: Iterable[Thing] = ()) -> Self:
        """This plan with `old` replaced by things of its kind, or with no `old`, those added."""
        new = tuple(new)
        kind = type(old or new[0]).__name__.lower()
        had = getattr(self, kind)
        place = next((i for i, thing in enumerate(had) if thing is old), len(had))
        return structs.replace(self, **{kind: had[:place] + new + had[place + 1 :]})

    def swap_all(self, changes: Mapping[int, Iterable[Thing]]) -> Self:
        """`swap` for many things at once, each given by its `id`."""
        return structs.replace(self, **{
            kind: tuple(new for old in getattr(self, kind) for new in changes.get(id(old), (old,)))
            for kind in KINDS
        })  # fmt: skip

    def with_water(self, **changes: object) -> Self:
        return structs.replace(self, water=structs.replace(self.water, **changes))
