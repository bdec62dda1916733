"""The free pool: stones of any size, and wakes. Nothing is counted or recorded."""

from ripples.actions import Action, Drag, Lift, Press, SetDamping, Throw
from ripples.events import Event
from ripples.scenes.plan import Move
from ripples.scenes.pool.world import World


class FreePlay:
    """It has the same face as `Game`, which says what each method is for."""

    busy = False

    def __init__(self, world: World) -> None:
        self._world = world

    def play(self, action: Action, size: float) -> list[Move]:
        stones = self._world.stones
        match action:
            case Press(x, y, pointer):
                stones.dip((action.player, pointer), (x, y), size)
                stones.throw((x, y), size)
            case Drag(x, y, pointer):
                stones.drag((action.player, pointer), (x, y))
            case Lift(pointer):
                stones.lift((action.player, pointer))
            case Throw(x, y):
                stones.throw((x, y), size)
            case SetDamping(damping):
                self._world.tank.damping = damping
        return []

    def host_guest(self, invited: bool) -> None:
        """Let a duck that is no part of the plan swim in from the left, or send it away."""
        world, (columns, rows) = self._world, self._world.grid
        if not invited:
            world.parts.pop("duck", None)
        elif not world.flock:
            world.part("duck").add([(0.1 * columns, 0.6 * rows)])
            world.part("duck").afloat["vx"] = 0.5

    def step(self) -> None:
        pass

    def judge(self, event: Event) -> Event:
        return event
