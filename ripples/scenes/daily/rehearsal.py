"""A level played unseen, which is quicker than playing it in a `Pool`."""

from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Point
from ripples.scenes.plan import Move, Plan
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.pool.world import World
from ripples.scenes.rules.game import STONE
from ripples.water.floats import drift, new_floats

LEAD = 20  # steps by which a stone should be aimed ahead of a coasting duck
GLANCE = 6  # steps between looks at the ducks, in which none moves over 3 cells


class Rehearsal:
    """A rehearsal steps only the water and the ducks, and keeps a record of the game."""

    def __init__(self, plan: Plan, terrain: Terrain) -> None:
        self._world = World(plan, terrain)
        self._clearance = terrain.clearance()
        self._afloat = new_floats(len(plan.duck))
        self._afloat["x"], self._afloat["y"] = zip(*(d.centre for d in plan.duck), strict=True)
        self._steps = 0
        self.moves: list[Move] = []
        self.trail: list[Point] = []  # everywhere that a duck has been
        self.lost = False

    @property
    def seconds(self) -> float:
        return self._steps / STEPS_PER_SECOND

    @property
    def ducks(self) -> list[Point]:
        """Where the ducks that are still afloat are."""
        return list(zip(self._afloat["x"].tolist(), self._afloat["y"].tolist(), strict=True))

    @property
    def expected(self) -> list[Point]:
        """Where those ducks will have coasted to, by the time that a new ring acts on them."""
        ducks = self._afloat
        xs, ys = (ducks[axis] + LEAD * ducks[f"v{axis}"] for axis in "xy")
        return list(zip(xs.tolist(), ys.tolist(), strict=True))

    @property
    def over(self) -> bool:
        return self.lost or not len(self._afloat)

    @property
    def won(self) -> bool:
        return self.over and not self.lost

    def throw(self, at: Point) -> None:
        at = round(at[0], 1), round(at[1], 1)
        if self._world.stones.throw(at, STONE):
            self.moves.append(Move(time=round(self.seconds, 3), at=at))

    def wait(self, seconds: float) -> None:
        """Let time pass, or less of it if the game ends."""
        world, tank = self._world, self._world.tank
        sources, covers = world.parts.get("source"), world.terrain.covers
        for _ in range(round(seconds * STEPS_PER_SECOND / GLANCE)):
            if self.over:
                return
            for _ in range(GLANCE):
                world.stones.step(rain=0)
                tank.step()
                if sources:
                    sources.after_water()
                drift(self._afloat, *tank.buffers, self._clearance, tank.margin)
            self._steps += GLANCE
            self.trail += (ducks := self.ducks)
            self.lost = any(covers("drain", *duck) for duck in ducks)
            if not all(away := [not covers("nest", *duck) for duck in ducks]):
                self._afloat = self._afloat[away]
