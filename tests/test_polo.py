"""Polo: the ball, the rules of a match, and the computer. benchmarks/matches.py plays many more."""

from functools import partial
from itertools import pairwise

import numpy as np
import pytest
from msgspec import structs

from ripples.actions import (
    Drag,
    Hover,
    NextView,
    Play,
    Press,
    SetDamping,
    SetOpponent,
    Throw,
    Watch,
)
from ripples.clock import STEPS_PER_SECOND
from ripples.events import Happened
from ripples.export.playback import verdict
from ripples.scenes.checking import problems
from ripples.scenes.kinds.wall import Wall
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import parse_plan
from ripples.scenes.rules.computer import STRENGTHS, Computer
from ripples.scenes.rules.polo import DEAD_STEPS, HAND, REFILL, Phase, Polo
from ripples.scenes.writing import format_plan
from ripples.water.exact import Dice
from tests.rivals import ARENAS, match, seconds
from tests.scripts import play, run, stroke

POLO = ARENAS["polo"]
MIDDLE = 119.5
each_arena = pytest.mark.parametrize("plan", ARENAS.values(), ids=ARENAS)


def kicked_off(plan=POLO, opponent="friend", **game):
    pool = Pool(plan.with_game(opponent=opponent, **game))
    return run(pool, Throw(MIDDLE, 67), Phase.COUNTDOWN.value + 1)


def balls(pool):
    return pool.world.part("ball")


def heard(pool, what):
    return [event for event in pool.heard if event.what is what]


def until(pool, phase):
    for _ in range(2000):
        if pool.rules.phase is phase:
            return pool
        pool.tick()
    raise AssertionError(f"the match never came to {phase}")


def score(pool, player):
    """Shoot from the centre spot, and run until the ball is in."""
    balls(until(pool, Phase.PLAY)).put(0, (MIDDLE, 67))
    return until(run(pool, Throw(MIDDLE + (12 if player else -12), 67, player=player)), Phase.CHEER)


def test_a_ball_goes_much_farther_than_a_duck_and_then_rests():
    ball, duck = (
        play(Throw(30, 67), 400, **{kind: [{"at": (50, 67)}]}) for kind in ("ball", "duck")
    )
    assert balls(ball).positions[0][0] - 50 > 3 * (duck.world.flock.position(0)[0] - 50)
    assert run(ball, 4000).resting


def test_a_ball_knocks_a_duck_aside():
    pool = play(ball=[{"at": (50, 67)}], duck=[{"at": (80, 68)}])
    balls(pool).afloat["vx"] = 0.5
    assert run(pool, 200).world.flock.position(0)[0] > 90
    assert heard(pool, Happened.BALL_BOUNCED)


def test_a_wall_drawn_over_a_ball_lifts_it_out():
    pool = play(*stroke("round", (60, 60), (80, 60)), 1, ball=[{"at": (62, 60)}])
    assert not pool.world.terrain.covers("wall", *balls(pool).positions[0])


def test_a_ball_and_goals_drawn_in_any_pool_make_a_match():
    drawing = *stroke("ball", (120, 67)), *stroke("goal", (12, 40), (12, 90))
    assert problems(play(*drawing).plan) == ["the match has no goal on the water in its right half"]
    pool = play(*drawing, *stroke("goal", (220, 67)), Play())
    assert isinstance(pool.rules, Polo)
    assert not problems(pool.plan)


def test_a_match_waits_for_a_stone_and_then_counts_down():
    pool = run(Pool(POLO), 600)
    assert pool.rules.phase is Phase.READY
    banners, counts = [], []
    pool.tick([Throw(MIDDLE - 10, 67)], 0)
    while pool.rules.phase is not Phase.PLAY:
        assert balls(pool).positions == [POLO.ball[0].centre]
        events = pool.tick([Throw(MIDDLE - 10, 67)])
        counts += [event.size for event in events if event.what is Happened.COUNTED_DOWN]
        banners.append(pool.hud().banner)
    assert counts == [3, 2, 1, 0]
    assert list(dict.fromkeys(banners)) == ["3", "2", "1", "Go!"]
    assert pool.rules.stones == 0


def test_stones_run_out_and_come_back():
    pool = run(kicked_off(), *[Throw(40, 30)] * (HAND + 1), Hover((40, 30)))
    assert pool.rules.stones == HAND
    assert [event.text for event in heard(pool, Happened.STONE_MISSED)] == ["Wait for a stone"]
    assert pool.hud().aims[0].blocked
    assert [side.tokens for side in run(pool, REFILL * 3 // 2).hud().sides] == [1.5, HAND]
    assert run(pool, *[Throw(40, 30)] * 2).rules.stones == HAND + 1


@pytest.mark.parametrize(("past_halfway", "stones"), [(-60, 1), (19, 1), (21, 0)])
@pytest.mark.parametrize("player", [0, 1])
def test_nobody_throws_past_the_other_players_line(player, past_halfway, stones):
    x = MIDDLE + past_halfway * (-1 if player else 1)
    assert run(kicked_off(), Throw(x, 30, player=player)).rules.stones == stones


def test_a_drag_throws_one_stone_and_the_reach_is_fixed():
    pool = run(kicked_off(), Press(40, 30), Drag(100, 30), SetDamping(0.999))
    assert (pool.rules.stones, pool.world.tank.damping) == (1, POLO.water.damping)
    assert heard(pool, Happened.REFUSED)


def test_a_goal_is_shown_again_slowly_and_then_the_other_player_serves():
    pool = kicked_off()
    pool.frame()
    assert score(pool, 0).rules.goals == [1, 0]
    until(pool, Phase.REPLAY)
    assert run(pool, 1).hud().banner == "Replay"
    xs = []
    while pool.rules.phase is Phase.REPLAY:
        xs.append(pool.frame().strokes["ball"][0, 2])
        pool.tick(steps=4)
    speeds = np.diff(xs) / 4
    assert xs[0] < MIDDLE + 30
    assert pool.world.terrain.covers("goal", xs[-1], 67)
    assert 0.2 < np.median(speeds) <= speeds.max() < balls(pool).afloat["top_speed"][0] / 2
    assert balls(pool).positions[0][0] > MIDDLE + 30


@pytest.mark.parametrize(("player", "title"), [(0, "Yellow wins!"), (1, "Pink wins!")])
def test_the_first_to_five_wins(player, title):
    pool = kicked_off()
    for _ in range(5):
        assert not pool.rules.verdict
        score(pool, player)
    run(pool, 800)
    assert pool.hud().outcome[:3] == (title, "5 : 0", None)
    assert heard(pool, Happened.GAME_WON)


def test_a_ball_that_goes_nowhere_comes_back_to_its_spot():
    pen = Wall(line=((40, 20), (60, 20), (60, 40), (40, 40), (40, 20)))
    pool = kicked_off(POLO.swap(None, [pen]))
    balls(pool).put(0, (50, 30))
    assert balls(run(pool, DEAD_STEPS - 1)).positions == [(50, 30)]
    assert balls(run(pool, 3)).positions == [POLO.ball[0].centre]


def test_a_chip_chooses_the_opponent():
    pool = run(kicked_off(opponent="fair"), 1)
    assert (pool.hud().players, [aim.player for aim in pool.hud().aims]) == (1, [1])
    assert SetOpponent("friend") in [button.request for button in pool.bar()]
    run(pool, SetOpponent("friend"), Throw(MIDDLE, 20), 900)
    assert (pool.hud().players, pool.rules.stones) == (2, 0)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_computer_is_no_quicker_than_a_person(strength):
    pool = run(kicked_off(opponent=strength), 2400)
    times = [Phase.COUNTDOWN.value / STEPS_PER_SECOND]
    times += [move.time for move in pool.recording.solution if move.player]
    assert min(later - earlier for earlier, later in pairwise(times)) >= 0.29
    assert pool.rules.goals[1] > 0


@each_arena
def test_the_two_sides_mirror_each_other(plan):
    """Both the water and the computer treat the left as they do the right."""
    assert not problems(plan)
    throws, places = [], []
    for player in (0, 1):
        pool = kicked_off(plan)
        steady = STRENGTHS["hard"]._replace(shake=0)
        computer = Computer(pool.world, player, steady, partial(pool.rules.allows, player))
        computer._random = np.random.default_rng(0)
        for number in range(len(plan.ball)):
            balls(pool).put(number, (MIDDLE + (31 if player else -31), 50 + 41 * number))
        for _ in range(200):
            pool.tick(computer.act(pool.rules.hand(player)))
        throws.append([move.at for move in pool.recording.solution[1:]])
        places.append(balls(pool).positions)
    for left, right in (throws, places):
        assert left
        assert np.allclose(left, [(2 * MIDDLE - x, y) for x, y in right], atol=0.5)


@pytest.mark.slow
@each_arena
def test_a_recorded_match_replays_to_the_same_end(plan):
    pool = match(plan.with_game(first_to=2), "fair", "fair", seed=1)
    played = pool.rules.verdict, pool.world.steps, balls(pool).positions
    assert verdict(parse_plan(format_plan(pool.recording))) == played[0].summary
    run(pool, Watch(own=True), pool.world.steps)
    assert (pool.rules.verdict, pool.world.steps, balls(pool).positions) == played


def test_a_match_gives_the_bits_that_it_gives_on_every_other_machine():
    """A change to these figures is a change to every recorded match."""
    pool, dice = kicked_off(ARENAS["lagoon"]), Dice(0)
    for turn in range(80):
        x, y = balls(pool).positions[0]
        at = x + (12 if turn % 2 else -12), y + dice.uniform(-9, 9)
        run(pool, Throw(*at, player=turn % 2), 60)
    assert (pool.rules.goals, balls(pool).positions) == (
        [2, 0],
        [(156.36472960384967, 52.642569097758894)],
    )


@pytest.mark.parametrize(("left", "right"), [("fair", "easy"), ("fair", "hard")])
def test_the_stronger_computer_wins(left, right):
    pool = match(POLO.with_game(first_to=3), left, right, seed=0)
    assert pool.rules.verdict.stars == (1 if right == "easy" else None)


@pytest.mark.slow
@each_arena
def test_a_match_between_equals_lasts_minutes_and_the_ball_never_sticks(plan):
    pools = [match(plan, both, both, seed) for seed, both in enumerate([*STRENGTHS] * 2)]
    assert 120 <= np.mean([seconds(pool) for pool in pools]) <= 300
    assert sum(event.text == "Dead ball" for pool in pools for event in pool.heard) <= 1


def test_a_match_runs_in_the_tank_and_its_replay_outlasts_a_change_of_view():
    plan = structs.replace(POLO, view="intensity").with_water(model="tank", edges="open", rain=2)
    pool = kicked_off(plan)
    pool.frame()
    balls(pool).put(0, POLO.goal[0].centre)
    frame = run(until(pool, Phase.REPLAY), NextView(), 9).frame()
    assert (pool.hud().banner, frame.view) == ("Replay", "intensity")


def test_a_match_on_a_tiny_pool_with_no_room_still_runs():
    tiny = structs.replace(POLO, wall=()).with_water(grid=(8, 8))
    assert run(kicked_off(tiny, "hard"), 900).rules.phase is Phase.PLAY
