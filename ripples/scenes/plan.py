"""A plan is what a scene file holds: everything that a scene is built from. It never changes."""

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from msgspec import Meta, Struct, defstruct, structs

from ripples.frame import Size
from ripples.scenes.bounds import Share, between, letters
from ripples.scenes.kinds import KINDS
from ripples.scenes.sea_plan import SeaPlan, SwellPlan
from ripples.scenes.thing import Damping, Seconds, Spot, Thing
from ripples.scenes.units import Units

FORMAT = 2
LIGHT_RAIN = 4.0  # drops a second
MAX_RAIN = 1000.0
LONGEST_GAME = 3600  # seconds that a recording can hold
LONGEST_TITLE = 200  # letters
MAX_THINGS, MAX_DUCKS = 10_000, 2000
GRID_SIDES = (8, 4096)
LONGEST_SHAPE = 6.0  # the ratio of the sides of a pool that is fitted to a picture

Side = Annotated[int, between(*GRID_SIDES, "a whole number")]
View = Literal["water", "height", "intensity"]
PoolLook = Literal["sunny", "night", "pond", "stormy"]
SeaLook = Literal["noon", "sunset", "moonlight"]  # at sea, "sunny" means "noon"
Look = Literal[PoolLook, SeaLook]


class Water(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    model: Literal["pool", "tank", "pool-1"] = "pool"  # the card's rule, or shallow water
    grid: Annotated[tuple[Side, Side], Meta(description="[columns, rows]")] = (240, 135)
    damping: Damping = 0.99
    stencil: Literal["round", "classic"] = "round"
    edges: Literal["wall", "open"] = "wall"
    rain: Annotated[float, between(0, MAX_RAIN, "drops a second")] = 0.0
    breeze: Share | None = None  # only drawn; None leaves it to the look


class Game(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    par: Annotated[int, between(1, 999, "a whole number")] | None = None
    endless: bool = False  # ducks keep arriving where the plan's ducks are
    hint: Annotated[str, letters(1000)] = ""  # shown after a failure
    first_to: Annotated[int, between(1, 99, "a whole number")] | None = None  # goals, in a match
    opponent: Literal["friend", "easy", "fair", "hard"] = "fair"


class Move(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A move of a recorded game: a new damping, a stone, or one and then the other."""

    time: Seconds = 0.0
    damping: Damping | None = None
    at: Spot | None = None
    player: Annotated[int, between(0, 1, "a whole number")] = 0


class Header(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The keys and tables that come before a scene's things."""

    format: Annotated[int, Meta(ge=1, description=f"a whole number from 1 to {FORMAT}")] = FORMAT
    title: Annotated[str, letters(LONGEST_TITLE)] = ""
    about: Annotated[str, letters(1000)] = ""  # one sentence on what to watch or do
    view: View = "water"
    look: Look = "sunny"
    seed: Annotated[int, Meta(ge=0, description="a whole number from 0")] = 0
    water: Water = Water()
    units: Units = Units()
    game: Game = Game()
    sea: SeaPlan | None = None
    swell: SwellPlan | None = None


if TYPE_CHECKING:

    class WithThings(Header, frozen=True):
        def __getattr__(self, table: str) -> tuple[Any, ...]: ...

else:
    WithThings = defstruct(
        "WithThings",
        [(table, tuple[kind, ...], ()) for table, kind in KINDS.items()],
        bases=(Header,),
    )


class Plan(WithThings, frozen=True):
    """Besides the header's fields, it has a tuple of each kind of thing, such as `plan.wall`."""

    solution: tuple[Move, ...] = ()

    @property
    def things(self) -> list[Thing]:
        return [thing for table in KINDS for thing in getattr(self, table)]

    @property
    def at_sea(self) -> bool:
        return self.sea is not None or self.swell is not None

    @property
    def is_level(self) -> bool:
        return bool(self.nest and self.duck)

    @property
    def is_match(self) -> bool:
        return bool(self.ball and self.goal)

    @property
    def is_game(self) -> bool:
        return self.is_level or self.is_match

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
        kind = (old or new[0]).table()
        had = getattr(self, kind)
        place = next((i for i, thing in enumerate(had) if thing is old), len(had))
        return structs.replace(self, **{kind: had[:place] + new + had[place + 1 :]})

    def swap_all(self, changes: Mapping[int, Iterable[Thing]]) -> Self:
        """`swap` for many things at once, each given by its `id`."""
        return structs.replace(self, **{
            kind: tuple(new for old in getattr(self, kind) for new in changes.get(id(old), (old,)))
            for kind in KINDS
        })  # fmt: skip

    def with_game(self, **changes: object) -> Self:
        return structs.replace(self, game=structs.replace(self.game, **changes))

    def with_water(self, **changes: object) -> Self:
        return structs.replace(self, water=structs.replace(self.water, **changes))
