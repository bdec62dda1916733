"""Experiments, editing, ducks and large scenes, against the empty pool and a plain loop."""

import math
import tempfile
from functools import partial
from itertools import count, product
from pathlib import Path

import numpy as np

from ripples.actions import Choose, Drag, Lift, Press, Undo, Watch
from ripples.scenes.catalog import built_in, shelf
from ripples.scenes.pool.scene import Pool
from ripples.scenes.reading import read_plan
from ripples.scenes.writing import format_plan
from tests.benchmarks import plain
from tests.benchmarks.scenes import frame_race
from tests.benchmarks.start import first_picture
from tests.benchmarks.timing import duration, race, row
from tests.scripts import plan_of, play, run

BUILT = {
    "edges": "open",
    "damping": 0.999,
    "wall": [{"line": [[60, 0], [60, 55]]}, {"line": [[60, 80], [60, 135]]}, {"at": [200, 40]}],
    "shallow": [{"polygon": [[150, 0], [240, 0], [240, 135], [190, 135]]}],
    "source": [{"line": [[9, 0], [9, 135]]}],
}


def scattered(number, grid=(240, 135), seed=0):
    return (
        np.random.default_rng(seed).uniform(8, np.subtract(grid, 8), (number, 2)).round(1).tolist()
    )


def crowd(number):
    spots = scattered(number)
    return plan_of(
        wall=[{"line": [[x, y], [x + 5, y + 3]], "width": 1} for x, y in spots[::2]],
        shallow=[{"circle": [x, y, 6]} for x, y in spots[1::4]],
        source=[{"at": at} for at in spots[3::4]],
    )


def solver():
    """Walls and shallows under each model. The edges are walls, which the plain loops also have."""
    for grid, model in product(((240, 135), (1001, 563)), ("pool", "tank")):
        keys = BUILT | {"grid": grid, "model": model, "edges": "wall", "damping": 1}
        tank = play(600, **keys).world.tank
        give, speed2 = tank.medium
        cur, prev = (np.where(give > 0, heights + 1, 0) for heights in tank.buffers)
        if model == "pool":
            medium = cur, prev, give == 0, np.sqrt(speed2), 0 * give
            loops = {
                "plain": partial(plain.in_a_tank, *medium),
                "vectorised": partial(plain.in_a_tank_unchecked, *medium),
            }
        else:
            loops = {
                "vectorised": partial(plain.shallow, cur, prev, give * speed2, give),
                "ready-linked": partial(plain.shallow_linked, cur, prev, *tank._links, give),
            }
        for label, loop in loops.items():
            theirs = partial(loop, 2, 0.5, 1.0)
            times = race(partial(tank.step, 2), theirs, calls=20_000_000 // give.size)
            yield row("2 steps of a full {}, {}×{}, {} loop".format(model, *grid, label), *times)


def scribbler(scene):
    """Each call draws a wall a little further, and now and then starts another."""
    turns = count()

    def scribble():
        turn = next(turns) % 120
        at = 120 + 0.8 * turn * math.cos(turn / 15), 67 + 0.5 * turn * math.sin(turn / 15)
        run(scene, *([Drag(*at)] if turn else [Lift(), Undo(), Choose("wall"), Press(*at)]))

    return scribble


def frames(size):
    app, against_empty = frame_race(size)
    drawn, busy = play(rain=4), Pool(crowd(1000))
    scenes = [
        (f"`{name}`", Pool(read_plan(built_in()[name])))
        for name in ("lens", "two-sources", "ellipse")
    ]
    for name, *scene in (
        ("Walls, shallows and open edges", play(**BUILT)),
        *scenes,
        ("20 ducks", play(rain=4, duck=[{"at": at} for at in scattered(20)])),
        ("Drawing a wall", drawn, scribbler(drawn)),
        ("Drawing a wall among 1000 things", busy, scribbler(busy)),
    ):
        run(scene[0], 600)
        ours, bare = against_empty(*scene, rounds=40)
        yield row("{}, a frame at {}×{}".format(name, *size), ours, bare)
    app.display.close()


def ducks():
    for number in (20, 100, 500):
        pool = play(
            120, rain=30, grid=(480, 270), duck=[{"at": at} for at in scattered(number, (480, 270))]
        )
        (seconds,) = race(pool.world.flock.after_water, calls=300)
        yield f"A step of {number} ducks", duration(seconds), "", ""

    def replay(plan):
        pool = run(Pool(plan), Watch())
        while not pool.rules.verdict:
            pool.tick()
        return pool.world.steps / 120

    plans = [plan for plan in map(read_plan, shelf("levels")) if plan.solution]
    speeds = [replay(plan) / race(partial(replay, plan), calls=1, rounds=3)[0] for plan in plans]
    yield (
        "Replays, slowest to fastest level",
        f"{min(speeds):.0f}× to {max(speeds):.0f}× real time",
        "",
        "",
    )


def opening():
    with tempfile.TemporaryDirectory() as folder:
        for number in (1000, 10_000):
            (path := Path(folder) / "crowd.toml").write_text(format_plan(crowd(number)))
            ours, bare = race(partial(first_picture, path), first_picture, calls=1, rounds=5)
            yield (
                f"Starting with {number} things",
                duration(ours),
                duration(bare),
                f"{ours / bare:.2f}× as long",
            )


def measure():
    yield from solver()
    yield from frames((1920, 1080))
    yield from frames((960, 540))
    yield from ducks()
    yield from opening()
