"""Whole games of polo and Storm between stand-ins: how long they last, and who wins."""

from functools import partial
from itertools import count
from statistics import median

from msgspec import structs

from ripples.scenes.pool.scene import Pool
from ripples.scenes.rules.computer import STRENGTHS
from tests.players import scribble, wait
from tests.rivals import ARENAS, GAMES, herd, match, seconds

MATCHES, STORMS = 10, 9
HERDERS = {
    "doing nothing": lambda plan, seed: wait(Pool(plan), 900),
    "scribbling": partial(scribble, seconds=900),
    "short reach": partial(herd, pace=1.2, damping=0.97),
    "medium reach": partial(herd, pace=1.2),
    "medium reach, one duck at a time": partial(herd, pace=1.2, broods=False),
    "long reach": partial(herd, pace=1.2, damping=0.999),
    "the reach that suits each throw": partial(herd, pace=1.2, damping=None),
    "short reach, twice as fast": partial(herd, pace=0.6, damping=0.97),
    "the reach that suits each throw, twice as fast": partial(herd, pace=0.6, damping=None),
}


def lengths(pools):
    lasted = [round(seconds(pool)) for pool in pools]
    return f"{median(lasted):.0f} s ({min(lasted)} to {max(lasted)})"


def left_wins(pools):
    return sum(pool.rules.goals[0] > pool.rules.goals[1] for pool in pools)


def lefts_share(pools):
    left, right = (sum(pool.rules.goals[side] for pool in pools) for side in (0, 1))
    return f"{left_wins(pools)} of {len(pools)}, with goals {left} : {right}"


def measure_polo():
    seeds = count()

    def matches(plan, left, right):
        return [match(plan, left, right, next(seeds)) for _ in range(MATCHES)]

    for name, plan in ARENAS.items():
        equals = []
        for strength in STRENGTHS:
            equals += (pools := matches(plan, strength, strength))
            yield f"{name}: {strength} against itself lasts", lengths(pools), "120 to 300 s", ""
        yield f"{name}: between equals, the left wins", lefts_share(equals), "half", ""
        dead = sum(event.text == "Dead ball" for pool in equals for event in pool.heard)
        yield f"{name}: dead balls in those", str(dead), "", ""
        for better, worse in (("fair", "easy"), ("hard", "fair")):
            won = f"{left_wins(matches(plan, better, worse))} of {MATCHES}"
            yield f"{name}: {better} beats {worse}", won, "four in five", ""
    rematches = enumerate(["easy", "fair"] * 60, 1000)
    pools = [match(ARENAS["polo"], strength, strength, seed) for seed, strength in rematches]
    yield "polo: between equals again, the left wins", lefts_share(pools), "half", ""
    for strength in STRENGTHS:
        won = f"{left_wins(matches(ARENAS['polo'], 'chaser', strength))} of {MATCHES}"
        yield f"polo: a plain chaser of the ball beats {strength}", won, "", ""


def measure_storm():
    for name, play in HERDERS.items():
        pools = [play(structs.replace(GAMES["storm"], seed=seed), seed) for seed in range(STORMS)]
        score = median(pool.rules.score for pool in pools)
        yield f"Storm, median of {STORMS}: {name}", f"{lengths(pools)}, {score} points", "", ""


def measure():
    yield from measure_polo()
    yield from measure_storm()
