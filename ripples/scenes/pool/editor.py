"""Turns the tools' gestures into new plans."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from msgspec import structs

from ripples import actions
from ripples.actions import Action
from ripples.errors import UserError
from ripples.frame import Point
from ripples.scenes.history import History
from ripples.scenes.kinds import KINDS
from ripples.scenes.kinds.source import Source
from ripples.scenes.plan import LONGEST_TITLE, MAX_DUCKS, MAX_THINGS, Move, Plan
from ripples.scenes.pool.reshaping import handles, reshaped, with_handle
from ripples.scenes.pool.trail import Trail
from ripples.scenes.reading import check_limits, checked
from ripples.scenes.thing import MAX_POINTS, Thing
from ripples.scenes.tools import Stroke, Tool
from ripples.ui_model import Control, Slider
from ripples.water.shapes import box_round, overlap

MOVE = Tool("move", "Move", "Drag anything. Delete, or a drag out of the pool, removes it", None)
ERASE = Tool(
    "erase", "Eraser", "Rub things out, or cut gaps in walls. The wheel sets its size", None
)
TOOLS = {
    tool.name: tool for tool in (MOVE, ERASE, *(t for kind in KINDS.values() for t in kind.tools))
}
TOPMOST = sorted(KINDS, key=lambda table: -KINDS[table].elevation)
WIDEST_GRIP = max(kind.grip for kind in KINDS.values())
STRIDE = 2.0  # cells between the points of a path
COPY_SHIFT = 10  # cells
GRIP = 3.0  # cells from a thing within which it can be picked up
LONGEST_SOLUTION = 999  # moves


@dataclass(eq=False)
class Gesture:
    """One pointer, from its press to its lift."""

    pointer: Hashable
    before: Plan
    path: list[Point]
    held: Thing | None = None  # what it picked up, or the first thing that it erased
    handle: int | None = None  # of the held thing, if it took one
    offset: Point = (0.0, 0.0)  # how far that had floated from its place in the plan


class Editor:
    def __init__(self, plan: Plan, offset_of: Callable[[Thing], Point]) -> None:
        """`offset_of` tells how far a thing has travelled from its place in the plan."""
        self.plan, self._offset_of = plan, offset_of
        self.tool = MOVE
        self.chosen: Thing | None = None  # the last thing drawn or picked up
        self._first_wavelength = 12.0
        self._par_is_set = plan.game.par not in (None, stones_in(plan.solution))  # not by a win
        self._history = History[Plan]()
        self._gesture: Gesture | None = None

    @property
    def wavelength(self) -> float:
        """The chosen source's, or else the newest one's. A new source takes it."""
        sources = [self.chosen] if isinstance(self.chosen, Source) else self.plan.source
        return sources[-1].wavelength if sources else self._first_wavelength

    @property
    def handles(self) -> list[Point]:
        """The points by which the chosen thing can be reshaped, with the Move tool."""
        return handles(self.chosen) if self.chosen and self.tool is MOVE else []

    def let_go(self) -> None:
        """End any gesture, and leave no thing chosen."""
        self.chosen = self._gesture = None
        self._history.end_run()

    def apply(self, action: Action, size: float) -> None:
        """Carry out an action, if it is an edit. `size` is the wheel's."""
        match action:
            case actions.Press(x, y, pointer):
                self._press((action.player, pointer), (x, y), size)
            case actions.Drag(x, y, pointer):
                self._drag((action.player, pointer), (x, y), size)
            case actions.Lift(pointer):
                self._lift((action.player, pointer))
            case actions.Describe(key, text):
                self._describe(key, text)
            case _:
                self._edit(action)

    def _press(self, pointer: Hashable, at: Point, size: float) -> None:
        if self._gesture and self._gesture.pointer != pointer:
            return
        chosen, gaps = self.chosen, [math.dist(handle, at) for handle in self.handles]
        self.let_go()
        self._gesture = gesture = Gesture(pointer, self.plan, [at])
        if gaps and min(gaps) < GRIP:
            self.chosen, gesture.held, gesture.handle = chosen, chosen, gaps.index(min(gaps))
        elif self.tool is MOVE:
            self.chosen = gesture.held = next(
                (thing for thing in self._near([at], GRIP) if self._touches(thing, at, GRIP)), None
            )
            gesture.offset = self._offset_of(gesture.held) if gesture.held else (0, 0)
        elif self.tool is ERASE:
            self._erase(gesture, [at], size)
        else:
            self._draw(gesture, size)

    def _drag(self, pointer: Hashable, to: Point, size: float) -> None:
        gesture = self._gesture
        if not gesture or gesture.pointer != pointer:
            return
        path = gesture.path
        if self.tool is ERASE:
            self._erase(gesture, [*Trail(path[0]).extend(to, size / 2), to], size)
            path[0] = to
        elif gesture.held and gesture.handle is not None:
            self.chosen = with_handle(gesture.held, gesture.handle, to)
            self.commit(gesture.before.swap(gesture.held, [self.chosen]), gesture)
        elif self.tool is MOVE:
            if gesture.held and (len(path) > 1 or math.dist(to, path[0]) > 1):
                path[1:] = [to]
                shift = (round(b - a + d) for a, b, d in zip(*path, gesture.offset, strict=True))
                self.chosen = gesture.held.moved(*shift)
                self.commit(gesture.before.swap(gesture.held, [self.chosen]), gesture)
        elif not self.tool.freehand:
            path[1:] = [to]
            self._draw(gesture, size)
        elif math.dist(to, path[-1]) >= STRIDE and len(path) < MAX_POINTS:
            path.append(to)
            self._draw(gesture, size)

    def _lift(self, pointer: Hashable) -> None:
        """End a gesture. What it leaves beside the pool is thrown away."""
        if (gesture := self._gesture) and gesture.pointer == pointer:
            self._gesture, chosen = None, self.chosen
            if self.plan != gesture.before and chosen and chosen.misses(self.plan.water.grid):
                self.chosen = None
                self.commit(self.plan.swap(chosen), gesture)

    def _edit(self, action: Action) -> None:
        plan, chosen, water = self.plan, self.chosen, self.plan.water
        self.let_go()
        match action:
            case actions.Undo():
                self.plan = self._history.undo(plan)
            case actions.Redo():
                self.plan = self._history.redo(plan)
            case actions.Delete() if chosen:
                self.commit(plan.swap(chosen))
            case actions.Duplicate() if chosen:
                copy = chosen.moved(COPY_SHIFT, COPY_SHIFT)
                within_limits(plan.swap(None, [copy]))
                self._add(plan, copy, None)
            case actions.Delete() | actions.Duplicate():
                raise UserError(
                    "That is for the thing that you last drew or moved. H has the tools"
                )
            case actions.ToggleEdges():
                self.commit(plan.with_water(edges="wall" if water.edges == "open" else "open"))
            case actions.ToggleModel():
                self.commit(plan.with_water(model="pool" if water.model == "tank" else "tank"))

    def _describe(self, key: str, text: str) -> None:
        """Change some text, which leaves a recorded win as good as it was."""
        plan = self.plan
        if key == "name" and self.chosen:
            self._replace_chosen(structs.replace(self.chosen, name=text), None)
        elif key != "name":
            if key == "title" and len(text) > LONGEST_TITLE:
                raise UserError(f"A title may have at most {LONGEST_TITLE} letters")
            self._history.record(plan, object())
            is_hint = key == "hint"
            self.plan = (
                plan.with_game(hint=text) if is_hint else structs.replace(plan, **{key: text})
            )

    def adjust(self, name: str, value: float) -> None:
        """Move a slider: one of the whole pool's, or one of the chosen thing's.

        A value that a scene file could not hold is a UserError.
        """
        self._gesture = None
        plan, chosen = self.plan, self.chosen
        if name == "par":
            self._par_is_set = round(value) > 0
            self._history.record(plan, name)
            self.plan = plan.with_game(par=round(value) or None)  # its solution still wins
        elif name in ("rain", "damping"):
            self.commit(plan.with_water(**{name: value}), name)
        elif name == "wavelength" and isinstance(chosen, Source):
            self._replace_chosen(structs.replace(chosen, wavelength=round(value, 2)), name)
        elif name == "wavelength":
            value = self._first_wavelength = checked(
                Source((0, 0), wavelength=round(value, 2))
            ).wavelength
            retuned = tuple(structs.replace(source, wavelength=value) for source in plan.source)
            self.commit(structs.replace(plan, source=retuned), name)
        elif name in plan.units.__struct_fields__:
            units = structs.replace(plan.units, **{name: float(f"{value:.4g}") or None})
            if name == "speed_cm_s" and not units.cell_cm:
                raise UserError("Say how large a cell is first")
            checked(units)
            self.commit(structs.replace(plan, units=units), name)
        elif chosen and name.startswith("@"):
            self._replace_chosen(reshaped(chosen, name, value), name)
        elif chosen and name in map(adjusted_by, chosen.controls()):
            self._replace_chosen(chosen.adjusted(name, value), name)

    def keep_first_win(self, moves: Sequence[Move]) -> None:
        """Make a win the solution of a level that has none, and take the par from it."""
        plan = self.plan
        if not plan.solution and 0 < len(moves) <= LONGEST_SOLUTION:
            par = plan.game.par or max(stones_in(moves), 1)
            self.plan = structs.replace(plan, solution=tuple(moves)).with_game(par=par)

    def commit(self, plan: Plan, run: object = None) -> None:
        """Make an edit. It forgets a recorded win, and any par that came from one."""
        if plan == self.plan:
            if self.chosen:  # things are told apart by identity, so it must hold that very one
                self.plan = plan
            return
        self._history.record(self.plan, run or object())
        if plan.solution and not self._par_is_set:
            plan = plan.with_game(par=None)
        self.plan = structs.replace(plan, solution=())

    def _draw(self, gesture: Gesture, size: float) -> None:
        draw = self.tool.draw
        if thing := draw and draw(Stroke(gesture.path, size, self.wavelength)):
            self._add(gesture.before, thing, gesture)

    def _add(self, before: Plan, thing: Thing, run: object) -> None:
        plan = before.swap(None, [thing])
        if len(plan.things) <= MAX_THINGS and len(plan.duck + plan.ball) <= MAX_DUCKS:
            self.chosen = thing
            self.commit(plan, run)

    def _replace_chosen(self, thing: Thing, run: object) -> None:
        plan = self.plan.swap(self.chosen, [checked(thing)])
        if run == "@length":
            within_limits(plan)
        self.chosen = thing
        self.commit(plan, run)

    def _erase(self, gesture: Gesture, path: Sequence[Point], size: float) -> None:
        """An underlay goes when its edge is touched, or it alone is. So a wall on it can be cut."""
        left = {id(thing): [thing] for thing in self._near(path, size)}

        def rub(thing: Thing, at: Point) -> list[Thing]:
            if not self._touches(thing, at, size):
                return [thing]
            gesture.held = gesture.held or thing
            beneath = thing.underlay and thing.outline.distance(*at) < -size
            return [thing] if beneath and thing is not gesture.held else thing.erased(at, size)

        for at in path:
            for key, pieces in left.items():
                left[key] = [piece for thing in pieces for piece in rub(thing, at)]
        plan = self.plan.swap_all(left)
        if len(plan.things) <= MAX_THINGS:
            self.commit(plan, gesture)

    def _near(self, path: Sequence[Point], radius: float) -> Iterator[Thing]:
        """The things that may be within a radius of these points, topmost first."""
        reach = box_round(path, radius + WIDEST_GRIP)
        for table in TOPMOST:
            for thing in reversed(getattr(self.plan, table)):
                if overlap(thing.box, reach) or thing.inverted or thing.wanders:
                    yield thing

    def _touches(self, thing: Thing, at: Point, radius: float) -> bool:
        dx, dy = self._offset_of(thing)
        distance = thing.outline.distance(at[0] - dx, at[1] - dy, radius + thing.grip + 1)
        return (-distance if thing.inverted else distance) < radius + thing.grip - 0.2


def stones_in(moves: Sequence[Move]) -> int:
    return sum(move.at is not None for move in moves)


def adjusted_by(control: Control) -> str:
    """The name that a slider or a button sends with `Adjust`, if it sends any."""
    return control.name if isinstance(control, Slider) else getattr(control.request, "name", "")


def within_limits(plan: Plan) -> None:
    try:
        check_limits(plan)
    except ValueError as error:
        raise UserError(str(error)) from error
