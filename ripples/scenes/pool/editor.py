"""Turns the tools' gestures into new plans."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec import structs

from ripples.actions import Edit
from ripples.frame import Point
from ripples.scenes.history import History
from ripples.scenes.plan import MAX_DUCKS, MAX_THINGS, Game, Plan
from ripples.scenes.pool.drawing import draw, erased
from ripples.scenes.pool.wake import Wake
from ripples.scenes.things import MAX_POINTS, Duck, Lily, Shallow, Source, Thing, Throw, Wall
from ripples.water.shapes import box_round, overlap

STRIDE = 2.0  # cells between the points of a path
GRIP = 3.0  # cells from a thing within which it can be picked up
DUCK_GRIP = 2.0  # more for a duck, which is larger than its dot
TOPMOST = "duck probe source ruler stone wall nest drain lily shallow".split()


@dataclass(eq=False)
class Gesture:
    """One pointer, from its press to its lift."""

    pointer: int
    before: Plan
    path: list[Point]
    held: Thing | None = None  # what it picked up, or the first thing that it erased
    drift: Point = (0.0, 0.0)  # how far that had floated from its place in the plan


class Editor:
    drift: Callable[[Thing], Point]  # how far a thing has travelled from its place in the plan

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.tool = "stone"
        self.chosen: Thing | None = None  # the last thing drawn or picked up
        self._first_wavelength = 12.0
        self._history = History[Plan]()
        self._gesture: Gesture | None = None

    @property
    def wavelength(self) -> float:
        """The chosen source's, or else the newest one's. A new source takes it."""
        if isinstance(self.chosen, Source):
            return self.chosen.wavelength
        return self.plan.source[-1].wavelength if self.plan.source else self._first_wavelength

    def choose(self, tool: str) -> None:
        self.tool, self.chosen, self._gesture = tool, None, None

    def press(self, pointer: int, at: Point, size: float) -> None:
        if self._gesture and self._gesture.pointer != pointer:
            return
        self._gesture = gesture = Gesture(pointer, self.plan, [at])
        self.chosen = None
        if self.tool == "move":
            self.chosen = gesture.held = next(
                (thing for thing in self._near([at], GRIP) if self._touches(thing, at, GRIP)), None
            )
            gesture.drift = self.drift(gesture.held) if gesture.held else (0, 0)
        elif self.tool == "erase":
            self._erase(gesture, [at], size)
        else:
            self._draw(gesture, size)

    def drag(self, pointer: int, to: Point, size: float) -> None:
        gesture = self._gesture
        if not gesture or gesture.pointer != pointer:
            return
        path = gesture.path
        if self.tool == "erase":
            self._erase(gesture, [*Wake(path[0], 0).extend(to, size / 2), to], size)
            path[0] = to
        elif self.tool == "move":
            if gesture.held and (len(path) > 1 or math.dist(to, path[0]) > 1):
                path[1:] = [to]
                shift = (round(b - a + d) for a, b, d in zip(*path, gesture.drift, strict=True))
                self.chosen = gesture.held.moved(*shift)
                self._commit(gesture.before.swap(gesture.held, [self.chosen]), gesture)
        elif self.tool not in ("wall", "shallow"):
            path[1:] = [to]
            self._draw(gesture, size)
        elif math.dist(to, path[-1]) >= STRIDE and len(path) < MAX_POINTS:
            path.append(to)
            self._draw(gesture, size)

    def lift(self, pointer: int) -> None:
        """What is left beside the pool is thrown away."""
        if (gesture := self._gesture) and gesture.pointer == pointer:
            self._gesture = None
            if (
                self.plan != gesture.before
                and self.chosen
                and self.chosen.misses(self.plan.water.grid)
            ):
                self._commit(self.plan.swap(self.chosen), gesture)
                self.chosen = None

    def edit(self, edit: Edit) -> None:
        chosen, self.chosen, self._gesture = self.chosen, None, None
        self.plan = self._history.travel(edit, self.plan)
        if edit is Edit.DELETE and chosen:
            self._commit(self.plan.swap(chosen), object())
        elif edit is Edit.EDGES:
            edges = "wall" if self.plan.water.edges == "open" else "open"
            self._commit(self.plan.with_water(edges=edges), object())

    def adjust(self, name: str, value: float) -> None:
        """Move a slider: one of the whole pool's, or one of the chosen thing's."""
        self._gesture = None
        plan, chosen = self.plan, self.chosen
        if name in ("rain", "damping"):
            plan = plan.with_water(**{name: value})
        elif name == "par":
            plan = structs.replace(plan, game=structs.replace(plan.game, par=round(value)))
        elif name == "wavelength" and not isinstance(chosen, Source):
            self._first_wavelength = round(value, 1)
            retuned = (structs.replace(s, wavelength=round(value, 1)) for s in plan.source)
            plan = structs.replace(plan, source=tuple(retuned))
        elif chosen:
            change: dict[str, object] = {name: round(value, 2 if name == "speed" else 1)}
            if isinstance(chosen, Source) and name in ("across", "down"):
                across, down = chosen.velocity
                pace = round(value / 5) * 5
                change = {"velocity": (pace, down) if name == "across" else (across, pace)}
            if change.keys() <= set(chosen.__struct_fields__):
                self.chosen = structs.replace(chosen, **change)
                plan = plan.swap(chosen, [self.chosen])
        self._commit(plan, name)

    def record(self, moves: list[Throw]) -> Plan:
        """Keep the first win of a level that has no solution, and take its par from that."""
        plan = self.plan
        if not plan.solution and moves[-1].time <= 3600 and len(moves) <= 999:
            par = plan.game.par or max(sum(move.at is not None for move in moves), 1)
            self.plan = structs.replace(plan, solution=tuple(moves), game=Game(par))
        return self.plan

    def _commit(self, plan: Plan, run: object) -> None:
        if plan == self.plan:
            self.plan = plan if self.chosen else self.plan  # it must hold that very thing
            return
        self._history.record(self.plan, run)
        # A recorded solution is for the level as it was.
        self.plan = plan if run == "par" else structs.replace(plan, solution=())

    def _draw(self, gesture: Gesture, size: float) -> None:
        before = gesture.before
        thing = draw(self.tool, gesture.path, size, self.wavelength)
        full = len(before.duck) >= MAX_DUCKS and isinstance(thing, Duck)
        if thing and not full and len(before.things) < MAX_THINGS:
            self.chosen = thing
            self._commit(before.swap(None, [thing]), gesture)

    def _erase(self, gesture: Gesture, path: Sequence[Point], size: float) -> None:
        """An area goes when its edge is touched, or it alone is. So a wall on it can be cut."""
        left = {id(thing): [thing] for thing in self._near(path, size)}

        def rub(thing: Thing, at: Point) -> Iterable[Thing]:
            if not self._touches(thing, at, size):
                return [thing]
            gesture.held = gesture.held or thing
            beneath = isinstance(thing, Shallow | Lily) and thing.outline.distance(*at) < -size
            return [thing] if beneath and thing is not gesture.held else erased(thing, at, size)

        for at in path:
            for key, pieces in left.items():
                left[key] = [piece for thing in pieces for piece in rub(thing, at)]
        plan = self.plan.swap_all(left)
        if len(plan.things) <= MAX_THINGS:
            self._commit(plan, gesture)

    def _near(self, path: Sequence[Point], radius: float) -> Iterator[Thing]:
        """The things that may be within a radius of these points, topmost first."""
        reach = box_round(path, radius + DUCK_GRIP)
        for kind in TOPMOST:
            for thing in reversed(getattr(self.plan, kind)):
                if overlap(thing.box, reach) or is_elsewhere(thing):
                    yield thing

    def _touches(self, thing: Thing, at: Point, radius: float) -> bool:
        dx, dy = self.drift(thing)
        distance = thing.outline.distance(at[0] - dx, at[1] - dy, radius + DUCK_GRIP + 1)
        if isinstance(thing, Wall) and thing.outside:
            distance = -distance
        return distance < radius + DUCK_GRIP * isinstance(thing, Duck) - 0.2


def is_elsewhere(thing: Thing) -> bool:
    """Whether it may be found outside its own box."""
    if isinstance(thing, Wall):
        return thing.outside
    return isinstance(thing, Duck) or (isinstance(thing, Source) and any(thing.velocity))
