"""The beach balls in a pool."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ripples.compiling import kernel
from ripples.events import Happened
from ripples.frame import Point, Table
from ripples.scenes.pool.room import Room
from ripples.scenes.thing import Part, Thing
from ripples.water.floats import Floats, Hull, bump, drift, new_floats

if TYPE_CHECKING:
    from ripples.scenes.pool.world import World

BALL = Hull(radius=5.0, drag=0.997, top_speed=0.68, gain=9.0)
HELD = BALL._replace(drag=0.92, gain=0.0)
LOUD_BOUNCE = 0.08  # cells a step
QUIET_STEPS = 12  # at least, between the sounds of bounces
STREAK_STEPS = 40  # of travel, which the foam behind a ball is as long as


class Balls(Part):
    """All of a world's balls, in the plan's order. They bump each other and the ducks."""

    waits_for_play = True

    def __init__(self, world: "World") -> None:
        super().__init__(world)
        self.afloat = new_floats(0, BALL)
        self._planned: Sequence[Thing] = ()
        self._bounced = -QUIET_STEPS  # the step
        self.survey()

    @property
    def busy(self) -> bool:
        return bool(self.afloat["vx"].any() or self.afloat["vy"].any())

    @property
    def positions(self) -> list[Point]:
        return list(zip(self.afloat["x"].tolist(), self.afloat["y"].tolist(), strict=True))

    def survey(self) -> None:
        """Take note of new walls, and lift out any ball that they have buried."""
        self.room = Room(self.world.terrain, BALL.radius)
        for ball in self.afloat:
            ball["x"], ball["y"] = self.room.nearest((ball["x"], ball["y"]))

    def place(self, things: Sequence[Thing]) -> None:
        """Follow an edit. Balls that it did not touch stay where they have drifted to."""
        before = dict(zip(self._planned, self.afloat, strict=True))
        self.afloat, self._planned = new_floats(len(things), BALL), things
        for number, thing in enumerate(things):
            if thing in before:
                self.afloat[number] = before.pop(thing)
            else:
                self.put(number, thing.centre)

    def put(self, number: int, at: Point) -> None:
        """Set a ball down at rest, as near to a place as there is room."""
        ball = self.afloat[number]
        ball["x"], ball["y"] = self.room.nearest(at)
        ball["vx"] = ball["vy"] = ball["stirred"] = 0.0

    def hold(self, held: bool) -> None:
        """While the balls are held, they soon stop and no wave moves them."""
        hull = HELD if held else BALL
        self.afloat["drag"], self.afloat["gain"] = hull.drag, hull.gain

    def offset(self, thing: Thing) -> Point:
        x, y = self.positions[self._planned.index(thing)]
        return x - thing.centre[0], y - thing.centre[1]

    def calm(self) -> None:
        for name in ("vx", "vy", "stirred"):
            self.afloat[name] = 0

    def after_water(self) -> None:
        world, balls = self.world, self.afloat
        drift(balls, *world.tank.buffers, self.room.clearance, world.tank.margin)
        if world.flock:
            bump_between(balls, world.flock.afloat)
        hardest = max(balls["bump"].tolist(), default=0.0)
        if hardest > LOUD_BOUNCE and world.steps >= self._bounced + QUIET_STEPS:
            self._bounced, at = world.steps, self.positions[balls["bump"].argmax()]
            world.report(Happened.BALL_BOUNCED, at, min(hardest / BALL.top_speed, 1.0))

    def strokes(self, blend: float) -> dict[str, Table]:
        """A stroke runs from the end of a ball's streak to its middle. Its size is the radius."""
        balls = self.afloat
        speeds = np.column_stack([balls["vx"], balls["vy"]])
        middles = np.column_stack([balls["x"], balls["y"]]) + (blend - 1) * speeds
        radii = balls["radius"] * (1 + 0.12 * np.tanh(3 * balls["lift"]))
        rows = np.column_stack([middles - STREAK_STEPS * speeds, middles, radii])
        return {"ball": rows.astype(np.float32)} if len(balls) else {}


@kernel()
def bump_between(balls: Floats, ducks: Floats) -> None:
    for ball in balls:
        for duck in ducks:
            bump(ball, duck, 1e-6, 0.0)
