"""The pool scene: actions go to the editor or to the rules, and those move the world."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import count
from typing import get_args

from msgspec import structs

from ripples import actions
from ripples.actions import Action
from ripples.events import Event
from ripples.frame import Frame, Point
from ripples.hud import Aim, Hud, Trace
from ripples.scenes.plan import LIGHT_RAIN, Plan, View
from ripples.scenes.pool import toolbox
from ripples.scenes.pool.editor import Editor
from ripples.scenes.pool.level import STONE, Level, reach_at
from ripples.scenes.pool.rules import FreePlay
from ripples.scenes.pool.storm import Storm
from ripples.scenes.pool.world import World
from ripples.scenes.things import Throw
from ripples.ui_model import Button, Section

VIEWS: tuple[View, ...] = get_args(View)


class Pool:
    """A plain pool, an experiment or a level, by what its plan holds. See `Scene`."""

    def __init__(self, plan: Plan) -> None:
        self.cues: deque[Event] = deque(maxlen=300)
        self.editor = Editor(plan)
        self._original, self._tries = plan, count()
        self._introduction = toolbox.introduction(plan)
        self.restart()

    def restart(self) -> None:
        self.size = 4.0  # the wheel's: the radius of a stone, or of the eraser
        self._shower = self.editor.plan.water.rain  # what R brings back
        self._start()

    @property
    def plan(self) -> Plan:
        """A game starts as it was made. Any other pool is saved as it is now running."""
        plan, world = self.editor.plan, self.world
        if isinstance(self.rules, Level):
            return plan
        playing = plan.with_water(damping=world.tank.damping, rain=world.rain)
        return structs.replace(playing, view=world.view)

    @property
    def resting(self) -> bool:
        return not self.rules.busy and self.world.resting

    def tick(self, actions: Iterable[Action] = (), steps: int = 1) -> list[Event]:
        """Apply the actions, let that many steps of 1/120 s pass, and return what happened."""
        for action in actions:
            self.apply(action)
        for _ in range(steps):
            self.step()
        events = list(self.cues)
        self.cues.clear()
        return events

    def apply(self, action: Action) -> str | None:
        editor, world, playing = self.editor, self.world, self.editor.tool == "stone"
        in_game = isinstance(self.rules, Level)
        match action:
            case actions.Press(x, y, pointer):
                (self.rules if playing else editor).press(pointer, (x, y), self.size)
            case actions.Drag(x, y, pointer) if playing:
                self.rules.drag(pointer, (x, y))
            case actions.Drag(x, y, pointer):
                editor.drag(pointer, (x, y), self.size)
            case actions.Lift(pointer):
                self.rules.lift(pointer)
                editor.lift(pointer)
            case actions.SetDamping(damping):
                self.rules.set_damping(damping)
            case actions.ResizeStone() if in_game:
                return "In a level every stone is the same size. 1, 2 and 3 set its reach"
            case actions.ResizeStone():
                self.size = action.applied_to(self.size, *toolbox.STONE_RADII)
            case actions.ToggleRain() if not in_game:
                world.rain = 0.0 if world.rain else self._shower or LIGHT_RAIN
            case actions.Calm() if not in_game:
                world.calm()
            case actions.ToggleRain() | actions.Calm():
                return "A level has its own weather. Backspace starts it again"
            case actions.ToggleCamera():
                return "F flies the camera at sea. Tab lists the seas"
            case actions.NextView():
                world.view = VIEWS[(VIEWS.index(world.view) + 1) % len(VIEWS)]
            case actions.Choose("solution") if editor.plan.solution:
                editor.choose("stone")
                self._start(editor.plan.solution)
            case actions.Choose(tool) if tool in toolbox.TOOLS and tool != editor.tool:
                editor.choose(tool)
                if editor.plan.is_level and tool == "stone":  # it starts as it was left
                    editor.adjust("damping", world.tank.damping)
                    editor.adjust("rain", world.rain)
                if editor.plan.is_level and (playing or tool == "stone"):
                    self._start()
            case actions.Adjust("size", size):
                self.size = size
            case actions.Adjust("rain", rate):
                world.rain = self._shower = round(rate, 1 if rate < 10 else 0)
                if in_game:
                    editor.adjust("rain", world.rain)
            case actions.Adjust(name, value):
                editor.adjust(name, value)
            case actions.Edit.DELETE if not editor.chosen:
                return "Delete removes what you last drew or moved. H has the tools"
            case actions.Edit():
                editor.edit(action)
        return None

    def step(self) -> None:
        self._catch_up()
        if self.editor.plan.is_level and self.editor.tool != "stone":
            self.world.step(ducks_move=False)  # a level waits while it is being built
            return
        self.rules.step()
        if isinstance(self.rules, Level) and (moves := self.rules.winning_moves):
            self.world.plan = self.editor.record(moves)

    def frame(self, blend: float = 1.0) -> Frame:
        self._catch_up()
        return self.world.frame(blend)

    def bar(self) -> list[Button]:
        return toolbox.bar(self.world, isinstance(self.rules, Level))

    def panel(self) -> list[Section]:
        return toolbox.panel(self.editor, self.world, self.size)

    def notes(self, pointer: Point | None) -> Hud:
        self._catch_up()
        editor, world, plan = self.editor, self.world, self.editor.plan
        aim, rules, earned = Aim(self.size, steady=editor.tool == "erase"), self.rules, False
        if isinstance(rules, Level):
            earned = plan == self._original and not rules.watching
            blocked = bool(pointer and not world.stones.on_water(*pointer))
            aim = Aim(STONE, reach_at(world.tank.damping), blocked, steady=True)
        traces = zip(plan.probe, world.gauges.traces(), strict=False)
        chosen = editor.chosen
        return Hud(
            hint=toolbox.TOOLS[editor.tool][1] or self._introduction,
            status=self.rules.status,
            legend="" if world.view == "water" else world.view,
            aim=aim,
            labels=[*self.rules.labels(), *toolbox.labels(plan)],
            traces=[Trace(probe.name, heights) for probe, heights in traces],
            chosen=(chosen.path.points + world.drift(chosen)).tolist() if chosen else (),
            outcome=rules.outcome,
            score=rules.score if isinstance(rules, Storm) else None,
            earned=earned,
        )

    def _start(self, script: Sequence[Throw] = ()) -> None:
        plan = self.editor.plan
        self.world = World(plan, self.cues, vars(self).get("world"))
        self.editor.drift = self.world.drift
        self.rules = FreePlay(self.world)
        if plan.is_level and self.editor.tool == "stone":
            endless = plan.game.endless
            self.rules = (
                Storm(self.world, next(self._tries)) if endless else Level(self.world, script)
            )

    def _catch_up(self) -> None:
        """Bring the world up to date with the editor, once for any number of edits."""
        plan, world = self.editor.plan, self.world
        if plan is world.plan:
            return
        in_game = isinstance(self.rules, Level) or (plan.is_level and self.editor.tool == "stone")
        if in_game:
            self._start()
        elif plan.water.edges != world.plan.water.edges or plan.is_level != world.plan.is_level:
            self._start()
            self.world.rain, self.world.view = world.rain, world.view
            self.world.tank.damping = world.tank.damping
        else:
            world.follow(plan)
