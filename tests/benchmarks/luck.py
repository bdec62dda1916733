"""How often random stones win each level, and how long stand-in players last in Storm."""

from functools import partial
from statistics import median

from msgspec import structs

from ripples.clock import STEPS_PER_SECOND
from ripples.scenes.pool.scene import Pool
from tests.players import LEVELS, OPENING, STORM, herd, lucky_wins, scribble, wait

GAMES, STORMS = 300, 9
PLAYERS = {
    "doing nothing": lambda plan, seed: wait(Pool(plan), 900),
    "scribbling": partial(scribble, seconds=900),
    "a stone every 2 s": partial(herd, pace=2),
    "a stone every 1.2 s": partial(herd, pace=1.2),
    "a stone every 1.2 s, for one duck at a time": partial(herd, pace=1.2, broods=False),
    "a stone every 1.2 s, at short reach": partial(herd, pace=1.2, damping=0.97),
    "a stone every 0.5 s, at short reach": partial(herd, pace=0.5, damping=0.97),
}


def measure():
    for name, plan in LEVELS.items():
        wins = lucky_wins(plan, GAMES)
        label = f"Random stones win {name} (par {plan.game.par})"
        yield label, f"{wins} of {GAMES}", "" if name in OPENING else "under 5%", ""

    for name, play in PLAYERS.items():
        pools = [play(structs.replace(STORM, seed=seed), seed) for seed in range(STORMS)]
        lasted = [pool.world.steps // STEPS_PER_SECOND for pool in pools]
        score = median(pool.rules.score for pool in pools)
        result = f"{median(lasted)} s ({min(lasted)} to {max(lasted)}), {score} points"
        yield f"Storm, median of {STORMS}: {name}", result, "", ""
