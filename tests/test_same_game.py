"""A game gives the same bits on every machine. Run as a module, this prints its digests."""

import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from ripples.actions import SetDamping, Throw, Watch
from ripples.events import Happened
from ripples.scenes.catalog import name_of, shelf
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import read_plan
from ripples.water.exact import Dice
from tests.scripts import plan_of

# Some of everything that has a say in where a duck goes.
EVERYTHING = {
    "rain": 6,
    "seed": 5,
    "edges": "open",
    "wall": [
        {"ellipse": [120, 30, 21.3, 9.1]},
        {"line": [[60, 134], [83.3, 90.7], [110, 100]], "fixed": True},
    ],
    "slits": [{"line": [[30, 0], [37, 134]], "number": 3}],
    "shallow": [
        {"circle": [170, 90, 33], "slope": 20},
        {"polygon": [[200, 0], [239, 0], [239, 50]]},
    ],
    "source": [
        {"line": [[8, 0], [8, 134]], "wavelength": 17.3, "phase": 33},
        {"at": [100, 60], "velocity": [31, -7], "pulses": 4, "packet": True, "every": 1.5},
        {"line": [[150, 10], [190, 31]], "taper": 0.3},
    ],
    "stone": [{"line": [[140, 120], [200, 125]], "time": 0.7, "every": 3}],
    "duck": [{"at": [70 + 7 * n, 55 + n % 3 * 6.5]} for n in range(12)],
    "nest": [{"at": [225, 120]}],
}
OWN = {model: plan_of(model=model, **EVERYTHING) for model in ("pool", "tank", "pool-1")}
OWN["endless"] = plan_of(game={"endless": True}, **EVERYTHING)

# A change to these is a change to every recorded game: it needs a new format, and an upgrade.
DIGESTS = {
    "pool": "6b3b681af4932256",
    "tank": "9f5de031bac11264",
    "pool-1": "9c9062859cfa4edf",
    "endless": "ad9898abd0c8104c",
}


def digest(plan, seconds=10):
    """Of the water, the ducks and the score, under the plan's solution or random stones."""
    pool, dice, seen = Pool(plan), Dice(1), sha256()
    if plan.solution:
        pool.tick([Watch()], 0)
    for _ in range(seconds):
        reach = SetDamping((0.97, 0.99, 0.999)[dice.below(3)])
        stone = Throw(*(round(dice.uniform(0, side), 1) for side in plan.water.grid))
        events = pool.tick([] if plan.solution else [reach, stone], 120)
        scores = [round(event.size) for event in events if event.what is Happened.SCORED]
        seen.update(str(scores).encode())
        seen.update(pool.world.tank.heights.tobytes())
        if flock := pool.world.flock:
            seen.update(b"".join(flock.afloat[name].tobytes() for name in ("x", "y", "vx", "vy")))
    return seen.hexdigest()[:16]


def all_digests():
    found = {name: digest(plan) for name, plan in OWN.items()}
    found |= {name_of(path): digest(read_plan(path)) for path in shelf("levels")}
    return found | {name_of(path): digest(read_plan(path), 60) for path in shelf("games")}


@pytest.mark.parametrize("name", OWN)
def test_a_game_gives_the_bits_that_it_gives_on_every_other_machine(name):
    assert digest(OWN[name]) == DIGESTS[name]


@pytest.mark.slow
def test_every_level_and_game_goes_the_same_on_a_processor_with_no_extensions():
    generic = subprocess.run(
        [sys.executable, "-m", "tests.test_same_game"],
        env=os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""},
        cwd=Path(__file__).parents[1],
        stdout=subprocess.PIPE,
        check=True,
    )
    assert json.loads(generic.stdout) == all_digests()


if __name__ == "__main__":
    print(json.dumps(all_digests(), indent=4))
