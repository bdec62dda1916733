"""What all the kinds of thing in a pool share: a shape, and what a kind may say about itself."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

import numpy as np
from msgspec import Meta, Struct, structs

from ripples.actions import Adjust
from ripples.frame import Point, Size, Table
from ripples.hud import Graph
from ripples.scenes.bounds import between
from ripples.scenes.colours import colour_at
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Button, Control, Slider
from ripples.water import exact
from ripples.water.shapes import Box, Outline

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

FAR = 100_000  # cells
MAX_POINTS = 10_000  # in one line or polygon
SHAPES = ("at", "line", "circle", "ellipse", "polygon")
ELLIPSE_SIDES = 180
REACH = 11.0  # cells from a shape within which a layer holds its exact distance

Place = Annotated[float, between(-FAR, FAR, "cells")]
Length = Annotated[float, between(0.01, FAR, "cells")]
Pace = Annotated[float, between(-500, 500, "cells a second")]
Spot = Annotated[tuple[Place, Place], Meta(description="[x, y]")]
Seconds = Annotated[float, between(0, 3600, "seconds")]
Damping = Annotated[float, Meta(gt=0, le=1, description="a number above 0 and at most 1")]
Strength = Annotated[float, between(-10, 10)]
Samples = tuple[Point, float]  # of part of a layer: where the first is, and the cells between them


def path_of(least: int) -> Meta:
    wanted = f"a list of {least} to {MAX_POINTS} points, each [x, y]"
    return Meta(min_length=least, max_length=MAX_POINTS, description=wanted)


class Thing(
    Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True, dict=True
):
    """Anything with a shape. `width` is that of a line, or of the dot that `at` makes.

    A subclass is a kind of thing, and its fields are the keys of its table in a scene file.
    """

    order: ClassVar[int] = 500  # among the kinds: in files, in the panel, and in a step
    elevation: ClassVar[int] = 30  # where things overlap, the pointer takes the highest
    drawn_as: ClassVar[str] = "area"  # or "path"; anything else is not handed to a shader
    blocks_stones: ClassVar[bool] = False
    underlay: ClassVar[bool] = False  # the eraser spares it while rubbing out what lies on it
    grip: ClassVar[float] = 0.0  # cells beyond its shape at which the pointer still touches it
    lengths: ClassVar[tuple[str, ...]] = ("width",)  # the fields that scale with the grid
    tools: ClassVar[tuple[Tool, ...]] = ()

    at: Spot | None = None
    line: Annotated[tuple[Spot, ...], path_of(2)] | None = None
    circle: Annotated[tuple[Place, Place, Length], Meta(description="[x, y, radius]")] | None = None
    ellipse: (
        Annotated[
            tuple[Place, Place, Length, Length], Meta(description="[x, y, x radius, y radius]")
        ]
        | None
    ) = None
    polygon: Annotated[tuple[Spot, ...], path_of(3)] | None = None
    width: Length = 3.0

    def __post_init__(self) -> None:
        if sum(getattr(self, shape) is not None for shape in SHAPES) != 1:
            raise ValueError(f"needs exactly one shape: {', '.join(SHAPES)}")

    @classmethod
    def table(cls) -> str:
        """The kind's name in scene files, and that of its shader."""
        return cls.__name__.lower()

    @classmethod
    def layers(cls) -> dict[str, float]:
        """The fields on the grid that these things make, each with its value far from any."""
        return {cls.table(): REACH} if cls.drawn_as == "area" else {}

    @classmethod
    def start(cls, world: "World") -> "Part":
        """Make what these things do in a world, when it first has any."""
        return Part(world)

    @classmethod
    def as_disc(cls, stroke: Stroke) -> Self:
        """Draw one of the usual size for a click, or as large as a drag."""
        return cls(circle=stroke.circle(0)) if stroke.span > 6 else cls(at=stroke.start)

    @cached_property
    def outline(self) -> Outline:
        if self.circle:
            return Outline(np.array([self.circle[:2]], float), self.circle[2])
        if self.ellipse:
            turn = np.linspace(0, math.tau, ELLIPSE_SIDES + 1)
            unit = np.column_stack([exact.cos(turn), exact.sin(turn)])
            return Outline(unit * self.ellipse[2:] + self.ellipse[:2], filled=True)
        if self.polygon:
            return Outline(np.array([*self.polygon, self.polygon[0]], float), filled=True)
        return Outline(np.array(self.line or [self.at], float), self.width / 2)

    @cached_property
    def box(self) -> Box:
        return self.outline.box()

    @cached_property
    def path(self) -> Outline:
        """The point, the line, or the way round the shape."""
        return (
            Thing(ellipse=(*self.circle, self.circle[2])).outline if self.circle else self.outline
        )

    @property
    def centre(self) -> Point:
        if points := self.line or self.polygon:
            xs, ys = zip(*points, strict=True)
            return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)
        return (self.circle or self.ellipse or self.at or (0, 0))[:2]

    @property
    def area(self) -> Outline:
        """The outline as it is laid out on the grid."""
        return self.outline

    @property
    def reach(self) -> float:
        """The cells from its outline within which `stamp` needs true distances."""
        return REACH

    @property
    def inverted(self) -> bool:
        """Whether the thing is everything outside its shape."""
        return False

    @property
    def wanders(self) -> bool:
        """Whether it leaves its place in the plan as the water runs."""
        return False

    def misses(self, grid: Size) -> bool:
        """Whether it lies wholly beyond one of the pool's edges."""
        left, top, right, bottom = self.box
        return bool(max(left - grid[0] + 1, top - grid[1] + 1, -right, -bottom) > 0.5)

    def moved(self, dx: float, dy: float) -> Self:
        return self.mapped(lambda x, y: (x + dx, y + dy))

    def scaled(self, across: float, down: float) -> Self:
        """The same thing on a grid with this many times the columns, and times the rows."""
        moved = self.mapped(lambda x, y: ((x + 0.5) * across - 0.5, (y + 0.5) * down - 0.5))
        mean = math.sqrt(across * down)
        changes: dict[str, object] = {
            name: value * mean for name in self.lengths if (value := getattr(self, name))
        }
        if moved.circle:
            changes["circle"] = *moved.circle[:2], moved.circle[2] * mean
        if moved.ellipse:
            x, y, wide, high = moved.ellipse
            changes["ellipse"] = x, y, wide * across, high * down
        return structs.replace(moved, **changes)

    def sliders(self) -> list[Slider]:
        """What the panel shows while the thing is chosen."""
        return []

    def switches(self) -> dict[str, str]:
        """The keys that the panel can then turn on and off, each with its button's text."""
        return {}

    def controls(self) -> list[Control]:
        switches = [
            Button(text, Adjust(name, not getattr(self, name)), getattr(self, name))
            for name, text in self.switches().items()
        ]
        return [*self.sliders(), *switches]

    def adjusted(self, name: str, value: float) -> Self:
        """The thing after one of those sliders has moved, or a switch has been set to 0 or 1."""
        if name == "colour":
            return structs.replace(self, **{name: colour_at(value)})
        if name in self.switches():
            return structs.replace(self, **{name: bool(value)})
        return structs.replace(self, **{name: round(value, 2 if abs(value) < 1 else 1)})

    def erased(self, centre: Point, radius: float) -> list[Self]:
        """What is left of it when the eraser touches it."""
        return []

    def pieces(self, layer: str) -> Sequence["Thing"]:
        """What it lays in one of its kind's layers."""
        return (self,)

    def stamp(self, layer: str, values: Table, distances: Table, samples: Samples) -> None:
        """Add the thing to part of a layer, given each sample's distance from it."""
        np.minimum(values, -distances if self.inverted else distances, out=values)

    def mapped(self, move: Callable[[float, float], Point]) -> Self:
        """The thing with each of its points moved."""

        def moved(x: float, y: float, *radii: float) -> tuple[float, ...]:
            return *(round(min(max(place, -FAR), FAR), 2) for place in move(x, y)), *radii

        name = next(shape for shape in SHAPES if getattr(self, shape))
        old = getattr(self, name)
        new = tuple(moved(*point) for point in old) if self.line or self.polygon else moved(*old)
        return structs.replace(self, **{name: new})


class Part:
    """What all the things of one kind do in one running world. A kind overrides what it needs."""

    waits_for_play = False  # it stands still while its level is being edited

    def __init__(self, world: "World") -> None:
        self.world = world

    @property
    def busy(self) -> bool:
        """Whether a step would change anything, even on still water."""
        return False

    def place(self, things: Sequence[Any]) -> None:
        """Take the plan's things of this kind: at the start, and after each edit to them."""

    def survey(self) -> None:
        """Take note that the walls have changed."""

    def before_water(self) -> None:
        """Act in each step, before the water moves."""

    def after_water(self) -> None:
        """Act in each step, after the water has moved."""

    def calm(self) -> None:
        """Stop moving, as the water has been flattened."""

    def labels(self) -> list[tuple[Point, str]]:
        """What is written on the water in the window, and where."""
        return []

    def graphs(self) -> list[Graph]:
        return []

    def strokes(self, blend: float) -> dict[str, Table]:
        """Rows for shaders, by name: x, y, x, y, a size, and up to seven numbers more."""
        return {}

    def offset(self, thing: Any) -> Point:
        """How far a thing that wanders is from its place in the plan."""
        return 0.0, 0.0
