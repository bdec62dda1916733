"""The ways in which a draft is played, to find its par and its faults."""

from copy import deepcopy

from ripples.actions import Watch
from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.daily.herder import Herder
from ripples.scenes.daily.pen import Pen, between, polar
from ripples.scenes.daily.rehearsal import Rehearsal
from ripples.scenes.plan import Plan
from ripples.scenes.pool.scene import Pool
from ripples.scenes.pool.terrain import Terrain
from ripples.scenes.thing import REACH
from ripples.water import exact

FIRST_STONE, PACE = 0.8, 1.6  # seconds before the herder's first stone, and after each
TRICK_PACE = 3.0  # seconds after a trick, whose ring has a long and slow way to go
IDLE_TURNS = 2  # in which the herder may leave the work to a current
SETTLING = 3.0  # seconds after the last stone, by which the ducks have stopped


def has_room(plan: Plan, terrain: Terrain) -> bool:
    """Whether the ducks, nests and drains all lie clear of the walls."""
    room = terrain.clearance()
    for thing in plan.duck + plan.nest + plan.drain:
        x, y, radius = thing.circle or (*thing.centre, 9)
        if room[round(y), round(x)] < min(radius + 1, REACH):
            return False
    return True


def herd(pen: Pen, terrain: Terrain, herder: Herder, stones: int, shake: float = 0) -> Rehearsal:
    """Play a draft with at most so many stones, each of which lands `shake` cells off its aim."""
    game = Rehearsal(pen.plan, terrain)
    game.wait(FIRST_STONE)
    for turn in range(stones + IDLE_TURNS):
        if game.over or len(game.moves) == stones:
            break
        trick = pen.trick if turn == 0 else None
        if aim := trick or herder.aim(game.expected):
            game.throw(polar(pen.about(0, 180), shake, centre=aim))
        game.wait(TRICK_PACE if trick else PACE)
    pen.rehearsed += game.seconds
    return game


def drifts(plan: Plan, terrain: Terrain) -> bool:
    """Whether a current moves a duck while the player is still thinking."""
    if not plan.source:
        return False
    game = Rehearsal(plan, terrain)
    game.wait(6)
    return any(min(exact.dist(at, duck.centre) for duck in plan.duck) > 1 for at in game.ducks)


def yields_to_a_pile(plan: Plan, terrain: Terrain) -> bool:
    """Whether a dozen stones win on the solution's first place, or behind a lone duck."""
    duck, nest = plan.duck[0].centre, plan.nest[0].centre
    behind = between(duck, nest, -12 / exact.dist(duck, nest)) if len(plan.duck) == 1 else None
    for at in filter(None, (plan.solution[0].at, behind)):
        game = Rehearsal(plan, terrain)
        for _ in range(12):
            game.throw(at)
            game.wait(0.3)
        game.wait(SETTLING)
        if game.won:
            return True
    return False


def forgives_a_slip(plan: Plan, terrain: Terrain) -> bool:
    """Whether the solution still wins with its last stone a cell off, in each of four ways."""
    game = Rehearsal(plan, terrain)
    *earlier, (time, last) = [(move.time, move.at) for move in plan.solution if move.at]
    for earlier_time, at in earlier:
        game.wait(earlier_time - game.seconds)
        game.throw(at)
    game.wait(time - game.seconds)
    for angle in (0, 90, 180, 270):
        slipped = deepcopy(game)
        slipped.throw(polar(angle, 1, centre=last))
        slipped.wait(SETTLING)
        if not slipped.won:
            return False
    return True


def replays(plan: Plan) -> bool:
    """Whether the solution wins in the real game, with every one of its stones."""
    pool = Pool(plan)
    pool.tick([Watch()], round((plan.solution[-1].time + SETTLING) * STEPS_PER_SECOND))
    game = pool.game
    return bool(game and game.verdict and game.verdict.stars and game.stones == plan.game.par)
