"""Beach balls, which the waves push much farther than a duck."""

from typing import TYPE_CHECKING

from ripples.scenes.thing import Part, Thing
from ripples.scenes.tools import Tool

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

HINT = "Click to add a beach ball. With a goal at each end, it makes a match"


class Ball(Thing, frozen=True):
    order, elevation, drawn_as, grip = 110, 100, "sprite", 3.5
    tools = (Tool("ball", "Ball", HINT, lambda stroke: Ball(at=stroke.end)),)

    @classmethod
    def start(cls, world: "World") -> Part:
        from ripples.scenes.pool.balls import Balls  # reading a plan needs no Numba

        return Balls(world)

    @property
    def wanders(self) -> bool:
        return True
