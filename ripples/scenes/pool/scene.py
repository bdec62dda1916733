"""The one door into a pool: actions go to the editor or to the rules, and those move the world."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, get_args

from msgspec import structs

from ripples import actions
from ripples.actions import Action, SetDamping, Throw
from ripples.clock import STEPS_PER_SECOND
from ripples.errors import UserError
from ripples.events import Event, Happened
from ripples.frame import Frame, Point, Size
from ripples.hud import Hud
from ripples.scenes.plan import LIGHT_RAIN, LONGEST_GAME, Move, Plan, PoolLook, View, Water
from ripples.scenes.pool import panel
from ripples.scenes.pool.editor import TOOLS, Editor
from ripples.scenes.pool.overlay import Overlay
from ripples.scenes.pool.rewind import Moment, Rewind
from ripples.scenes.pool.world import World
from ripples.scenes.rules import rules_for
from ripples.scenes.rules.free_play import FreePlay
from ripples.scenes.rules.game import Game
from ripples.scenes.tools import Tool
from ripples.ui_model import Button, Section

POINTING = actions.Press | actions.Drag | actions.Lift


class Mode(Enum):
    PLAY = auto()  # pointers drop stones
    EDIT = auto()  # pointers use a tool, and a level's ducks wait
    WATCH = auto()  # a recorded game plays itself


class Pool:
    """A plain pool, an experiment or a game, by what its plan holds. See `Scene`."""

    world: World
    rules: FreePlay | Game
    _overlay: Overlay
    _tape: deque[Move]  # the moves still to be replayed
    _moves: list[Move]  # those made so far
    _rewind: Rewind
    _has_guest: bool

    def __init__(self, plan: Plan) -> None:
        self.editor = Editor(plan, lambda thing: self.world.offset(thing))
        self.mode, self.size = Mode.PLAY, 4.0  # the wheel sets the radius of stone and eraser
        self.pointers: dict[int, Point] = {}  # by player
        self._original = self._before_editing = plan
        self._look, self._view, self._breeze = plan.look, plan.view, plan.water.breeze
        self._shower = plan.water.rain or LIGHT_RAIN  # what R brings back
        self._fits = not plan.things and plan.water.grid == Water().grid
        self._attempts, self._failed, self._has_guest = 0, False, False
        self._events: list[Event] = []
        self._enter(World(plan), ())

    def tick(self, actions: Iterable[Action] = (), steps: int = 1) -> list[Event]:
        for action in actions:
            self.world.scenery.notice_input()
            try:
                self._apply(action)
            except UserError as error:
                self._events.append(Event(Happened.REFUSED, text=str(error)))
            self._take_events()
        self._follow_editor()
        for _ in range(steps):
            self._step()
        events, self._events = self._events, []
        return events

    @property
    def plan(self) -> Plan:
        """A game starts with the water that its maker chose. Other pools are kept as they run."""
        plan = self._dressed(self.editor.plan)
        if plan.is_game and not self._reworked:
            return plan
        return plan.with_water(damping=self.world.tank.damping, rain=self.world.rain)

    @property
    def recording(self) -> Plan:
        """The game so far, as a scene that replays it."""
        return structs.replace(self.world.plan, solution=tuple(self._moves))

    @property
    def game(self) -> Game | None:
        return self.rules if isinstance(self.rules, Game) else None

    @property
    def tool(self) -> Tool | None:
        return self.editor.tool if self.mode is Mode.EDIT else None

    @property
    def resting(self) -> bool:
        return not (self._tape or self.rules.busy or self._overlay.busy) and self.world.resting

    @property
    def contested(self) -> bool:
        return self.mode is Mode.PLAY and self.game is not None and not self.game.verdict

    @property
    def earning(self) -> bool:
        return self.mode is Mode.PLAY and not self._assisted and self.editor.plan == self._original

    def frame(self, blend: float = 1.0) -> Frame:
        return (self.game or self.world).frame(blend)

    def hud(self) -> Hud:
        hud = self._overlay.hud(self, self._failed)
        return self.game.amend(hud) if self.game else hud

    def bar(self) -> list[Button]:
        return panel.bar(self)

    def panel(self) -> list[Section]:
        return panel.panel(self)

    @property
    def _reworked(self) -> bool:
        """Whether anything has been edited since a tool was picked up."""
        return self.mode is Mode.EDIT and self.editor.plan != self._before_editing

    def _step(self) -> None:
        world = self.world
        while self._tape and round(self._tape[0].time * STEPS_PER_SECOND) <= world.steps:
            move = self._tape.popleft()
            if move.damping:
                self._play(SetDamping(move.damping, player=move.player))
            if move.at:
                self._play(Throw(*move.at, player=move.player))
        if self.game and self.contested:
            for action in self.game.own_actions():
                self._play(action)
        self.rules.step()
        world.step(playing=not (self.mode is Mode.EDIT and world.plan.is_game))
        self._take_events()

    def _play(self, action: Action) -> None:
        """Give an action to the rules, and record each move of a game that it made."""
        time = round(self.world.steps / STEPS_PER_SECOND, 3)
        for move in self.rules.play(action, self.size):
            if time <= LONGEST_GAME:
                self._moves.append(structs.replace(move, time=time, player=action.player))

    def _take_events(self) -> None:
        """Pass the world's events by the rules, which may change them or report more."""
        world = self.world
        while world.events:
            event = self.rules.judge(world.events.pop(0))
            world.scenery.hear(event)
            self._overlay.hear(event)
            self._failed |= event.what is Happened.GAME_LOST
            self._events.append(event)
            recorded = world.plan.is_level and world.steps <= LONGEST_GAME * STEPS_PER_SECOND
            if event.what is Happened.GAME_WON and recorded:
                self.editor.keep_first_win(self._moves)
                self._followed = self.editor.plan

    def _apply(self, action: Action) -> None:
        """Carry out an action, or raise a UserError that says why the pool has no use for it."""
        editor, world = self.editor, self.world
        match action:
            case actions.Hover(at):
                world.scenery.hover(at)
                self.pointers.pop(action.player, None)
                if at:
                    self.pointers[action.player] = at
            case _ if self.mode is Mode.EDIT and isinstance(action, POINTING):
                editor.apply(action, self.size)
                if isinstance(action, actions.Lift):  # it may have gone down before the tool came
                    self._play(action)
            case actions.Press() | actions.Drag() | actions.Lift() | Throw() | SetDamping():
                if self.mode is not Mode.WATCH:
                    if self.game and isinstance(action, actions.Press | Throw):
                        self._rewind.remember(Moment(world, self.game, self._overlay, self._moves))
                    self._play(action)
            case actions.ResizeStone() if self.game:
                raise UserError("In a game every stone is the same size. 1, 2 and 3 set its reach")
            case actions.ResizeStone():
                self.size = action.applied_to(self.size, *panel.STONE_RADII)
            case actions.ToggleRain() | actions.Calm() if self.game:
                raise UserError("A game has its own weather. Backspace starts it again")
            case actions.ToggleRain():
                world.rain = 0.0 if world.rain else self._shower
            case actions.Calm():
                world.calm()
            case actions.NextView():
                self._view = following(self._view, get_args(View))
                world.follow(self._dressed(world.plan))
            case actions.NextLook():
                self._look = following(self._look, get_args(PoolLook))
                world.follow(self._dressed(world.plan))
            case actions.ToggleCamera():
                raise UserError("F flies the camera at sea. Tab lists the seas")
            case actions.Assist():
                self._assisted = True
            case actions.Fit(pixels):
                self._fit(pixels)
            case actions.SetOpponent(name):
                editor.plan = editor.plan.with_game(opponent=name)
            case actions.InviteDuck():
                self._host_guest(self.mode is Mode.PLAY)
            case actions.Restart():
                self._failed |= self.contested and bool(self._moves)
                self._start(Mode.EDIT if self.mode is Mode.EDIT else Mode.PLAY)
            case actions.Watch(own=True) if self.game:
                self._start(Mode.WATCH, self.recording)
                self._overlay.shareable = True
            case actions.Watch() if editor.plan.solution:
                self._start(Mode.WATCH, self._dressed(editor.plan))
            case actions.Play() if self.mode is Mode.EDIT:
                self._put_tool_down()
            case actions.Choose(name) if name in TOOLS:
                self._pick_up(TOOLS[name])
            case actions.Adjust(name, value):
                self._adjust(name, value)
            case actions.Describe(key) if key != "name":
                self._describe(action)
            case actions.Undo() if self.mode is Mode.PLAY and self.game:
                self._take_back()
            case _:
                editor.apply(action, self.size)

    def _pick_up(self, tool: Tool) -> None:
        self.editor.let_go()
        self.editor.tool = tool
        if self.mode is not Mode.EDIT:
            self._before_editing = self.editor.plan
            self._host_guest(False)
            if self.game:
                self._start(Mode.EDIT)
            self.mode = Mode.EDIT

    def _put_tool_down(self) -> None:
        editor, world = self.editor, self.world
        editor.let_go()
        if editor.plan.is_game:
            if self._reworked:
                editor.commit(editor.plan.with_water(damping=world.tank.damping, rain=world.rain))
            self._start(Mode.PLAY, self._dressed(editor.plan))
        self.mode = Mode.PLAY

    def _adjust(self, name: str, value: float) -> None:
        if name == "size":
            self.size = value
        elif name == "frequency":
            self.editor.adjust("wavelength", self.world.wavelength_at(value))
        elif name == "breeze":
            self._breeze = round(value, 2)
            self.world.follow(self._dressed(self.world.plan))
        elif name == "rain":
            self.world.rain = round(value, 1 if value < 10 else 0)
            self._shower = self.world.rain or LIGHT_RAIN
            if self.editor.plan.is_game:
                self.editor.adjust(name, self.world.rain)
        else:
            self.editor.adjust(name, value)

    def _describe(self, action: actions.Describe) -> None:
        """New words change no game, so the one in hand goes on, and still counts."""
        self._follow_editor()
        as_made = self.editor.plan == self._original
        self.editor.apply(action, self.size)
        self._followed = self.editor.plan
        if as_made:
            self._original = self._followed
        self.world.follow(self._dressed(self.world.plan))

    def _fit(self, pixels: Size) -> None:
        plan = self.editor.plan
        if self._fits and not plan.things:
            self.editor.plan = plan.with_water(grid=Water().grid).fitted(pixels)
            self._follow_editor()

    def _take_back(self) -> None:
        if not (moment := self.game and self._rewind.take_back(self.game)):
            raise UserError("There is no stone to take back. Backspace starts again")
        self.world, self.rules, self._overlay, self._moves = moment
        self.world.follow(self._dressed(self.world.plan))
        self._events.append(Event(Happened.TAKEN_BACK))

    def _host_guest(self, invited: bool) -> None:
        self._has_guest = invited
        if isinstance(self.rules, FreePlay) and not self.editor.plan.things:
            self.rules.host_guest(invited)

    def _dressed(self, plan: Plan) -> Plan:
        """A plan with the look, view, breeze and words of the moment, which change no water."""
        words = self.editor.plan
        dressed = structs.replace(
            plan, look=self._look, view=self._view, title=words.title, about=words.about
        )
        return dressed.with_water(breeze=self._breeze).with_game(hint=words.game.hint)

    def _follow_editor(self) -> None:
        """Bring the world up to date with the editor, once for any number of edits."""
        plan, old = self.editor.plan, self._followed
        if plan is old:
            return
        self._followed = plan
        keys = "grid", "edges", "model"
        same_water = all(getattr(plan.water, key) == getattr(old.water, key) for key in keys)
        if same_water and plan.is_game == old.is_game and not self.game:
            self.world.follow(self._dressed(plan))
        else:
            self._start(Mode.EDIT if self.mode is Mode.EDIT else Mode.PLAY)

    def _start(self, mode: Mode, plan: Plan | None = None) -> None:
        """Go back to time 0. In `Mode.WATCH` the plan's solution then plays itself."""
        plan, old = plan or self.plan, self.world
        if plan.game.endless and mode is Mode.PLAY:  # each attempt has a storm of its own
            self._attempts += 1
            plan = structs.replace(plan, seed=plan.seed + self._attempts)
        self.mode = mode
        if mode is not Mode.EDIT:
            self.editor.let_go()
        world = World(plan, old.terrain if old.grid == plan.water.grid else None)
        self._enter(world, plan.solution if mode is Mode.WATCH else ())
        self._events.append(Event(Happened.STARTED))

    def _enter(self, world: World, tape: Sequence[Move]) -> None:
        self.world, self._followed = world, self.editor.plan
        self.rules = FreePlay(world) if self.mode is Mode.EDIT else rules_for(world)
        self._tape, self._moves = deque(tape), []
        self._overlay, self._assisted = Overlay(world, self.mode is Mode.WATCH), False
        self._rewind = Rewind(world)
        self._host_guest(self._has_guest)


def following(current: str, choices: tuple[Any, ...]) -> Any:
    """The choice after the current one, going round."""
    return choices[(choices.index(current) + 1) % len(choices)]
