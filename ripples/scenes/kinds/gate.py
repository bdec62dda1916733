"""Gates, which stop waves and ducks as walls do, until their bells ring."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated

import numpy as np

from ripples.clock import STEPS_PER_SECOND
from ripples.events import Happened
from ripples.frame import Table
from ripples.scenes.bounds import between
from ripples.scenes.colours import COLOURS, Colour, ColourName, colour_slider
from ripples.scenes.kinds.wall import THINNEST
from ripples.scenes.thing import REACH, Part, Thing
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Slider
from ripples.water.shapes import Outline

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

HINT = "Drag from bank to bank. It moves when all the bells of its colour ring at once"
SLIDING_STEPS = 16  # in the picture; the water is let through at once
DUCK_ROOM = 3.0  # cells from a duck's middle within which no gate shuts


def draw(stroke: Stroke) -> "Gate":
    x, y = stroke.start
    return Gate(line=stroke.line or ((x, y - 15), (x, y + 15)))


class Gate(Thing, frozen=True):
    """A gate along a line, or round the outline of any other shape."""

    colour: Colour = "yellow"
    open: bool = False  # it starts open, and its bells shut it
    hold: Annotated[float, between(0, 3600, "seconds")] = 0.0  # until it moves back; 0 is never

    order, elevation, drawn_as, blocks_stones = 120, 55, "sprite", True
    lengths = ("width", "hold")
    tools = (Tool("gate", "Gate", HINT, draw),)

    @classmethod
    def layers(cls) -> dict[str, float]:
        """The world lays only the gates that are shut."""
        return {"barrier": REACH}

    @classmethod
    def start(cls, world: "World") -> Part:
        return Gates(world)

    @cached_property
    def outline(self) -> Outline:
        shape = Thing(self.at, self.line, self.circle, self.ellipse, self.polygon)
        return Outline(shape.path.points, max(self.width / 2, THINNEST))

    def sliders(self) -> list[Slider]:
        shown = "{:.1f} s" if self.hold else "never"
        return [
            colour_slider(self.colour),
            Slider("hold", "Moves back after", self.hold, 0, 10, shown),
            Slider("width", "Width", self.width, 2, 8, "{:.1f} cells"),
        ]

    def switches(self) -> dict[str, str]:
        return {"open": "Starts open"}


@dataclass
class Motion:
    """Where one gate stands."""

    gate: Gate
    open: bool
    gap: float  # the share of its length that is drawn open
    held: float = 0.0  # steps for which its bells still hold it away from where it started


class Gates(Part):
    """Opens and shuts the gates, and has the world lay those that are shut."""

    waits_for_play = True

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self._motions: list[Motion] = []

    @property
    def shut(self) -> tuple[Gate, ...]:
        return tuple(motion.gate for motion in self._motions if not motion.open)

    @property
    def busy(self) -> bool:
        return any(m.gap != m.open or 0 < m.held < math.inf for m in self._motions)

    def place(self, things: Sequence[Gate]) -> None:
        self._motions = [Motion(gate, gate.open, float(gate.open)) for gate in things]
        self.world.lay()

    def work(self, colour: ColourName) -> None:
        """Move the gates of a colour, or hold them afresh."""
        for motion in self._motions:
            if motion.gate.colour == colour:
                motion.held = motion.gate.hold * STEPS_PER_SECOND or math.inf

    def after_water(self) -> None:
        moved = []
        for motion in self._motions:
            gate, motion.held = motion.gate, max(motion.held - 1, 0)
            wanted = not gate.open if motion.held else gate.open
            if wanted != motion.open and (wanted or not self._has_duck_in(gate)):
                motion.open = wanted
                moved.append(gate)
            slide = 1 / SLIDING_STEPS
            motion.gap = min(motion.gap + slide, 1) if motion.open else max(motion.gap - slide, 0)
        if moved:
            self.world.lay()
            self.world.report(Happened.GATE_MOVED, moved[0].centre)

    def strokes(self, blend: float) -> dict[str, Table]:
        """After half a gate's width come its colour, gap, length, and share of time left."""
        rows = []
        for motion in self._motions:
            gate, (points, radius, *_) = motion.gate, motion.gate.outline
            left = motion.held / (gate.hold * STEPS_PER_SECOND) if gate.hold else 0
            data = radius, COLOURS.index(gate.colour), motion.gap, gate.outline.length, left
            sides = pairwise(points) if len(points) > 1 else [(points[0], points[0])]
            rows += [(*start, *end, *data) for start, end in sides]
        return {"gate": np.array(rows, np.float32).reshape(-1, 9)}

    def _has_duck_in(self, gate: Gate) -> bool:
        flock = self.world.flock
        places = map(flock.position, flock.numbers) if flock else ()
        return any(gate.outline.distance(*at, DUCK_ROOM + 1) < DUCK_ROOM for at in places)
