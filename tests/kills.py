"""Kills the toy at random moments: `python -m tests.kills TIMES [SEED]`.

It plays in a real window under Xvfb, on a script that reports each edit and each win.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ripples.actions import Throw
from ripples.commands import Command, Open
from ripples.scenes.catalog import built_in
from ripples.scenes.reading import read_plan
from tests.desktop import environment, x_server
from tests.scripts import stroke

PROMISE = 2.0  # seconds of work that may be lost
WIN_STORED = 0.25  # seconds within which a win must be on the disk


def perform(seed):
    from ripples.window.app import App
    from ripples.window.display import Display
    from ripples.window.workspace import Launch

    choose, level = random.Random(seed), built_in()["hello"]

    def script():
        if choose.random() < 0.3:
            yield [Open(level)]
            while not app.scene.contested:
                yield []
            yield [Throw(*read_plan(level).solution[-1].at)]
            while app.scene.contested:
                yield []
            print(time.time(), "won", flush=True)
            yield [Command.BACK]
            while app.scene.plan.is_level:
                yield []
        while True:
            x, y = choose.uniform(9, 200), choose.uniform(9, 120)
            yield list(stroke("straight", (x, y), (x + 9, y)))
            while app.requests:
                yield []
            print(time.time(), len(app.scene.plan.wall), flush=True)
            if choose.random() < 0.1:
                yield [choose.choice([Command.SAVE, Command.CLIP])]
            yield from [[]] * choose.randrange(20)

    class Scripted(App):
        def turn(self, *given):
            self.requests.extend(next(deeds))
            return super().turn(*given)

    path, deeds = built_in()["pool"], script()
    app = Scripted(Display((480, 270), False), Launch(read_plan(path), path, mute=True))
    app.run()


def kill_once(display, home, seed):
    """Return the seconds of work that were lost, and whether a level had been won."""
    command = [sys.executable, "-m", __spec__.name, "perform", str(seed)]
    env = environment(DISPLAY=display, HOME=home)
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as toy:
        lines = [toy.stdout.readline()]
        time.sleep(random.Random(seed).uniform(0, 4))
        killed = time.time()
        toy.kill()
        lines += toy.stdout.readlines()
    deeds = [(float(when), what) for when, what in map(str.split, lines)]
    files = [path for path in home.rglob("*") if path.is_file()]
    assert not [
        path for path in files if path.suffix in (".part", ".gif") and not path.stat().st_size
    ]
    kept = max((len(read_plan(path).wall) for path in files if path.suffix == ".toml"), default=0)
    if any(what == "won" and when < killed - WIN_STORED for when, what in deeds):
        (progress,) = home.rglob("progress.json")
        assert json.loads(progress.read_text())["stars"] == {"hello": 3}
    lost = [when for when, what in deeds if what != "won" and int(what) > kept]
    return max(killed - min(lost, default=killed), 0), any(what == "won" for _, what in deeds)


def kill(times, seed=0):
    results = []
    with x_server() as display:
        for number in range(times):
            with tempfile.TemporaryDirectory() as home:
                results.append(kill_once(display, Path(home), seed + number))
    worst, wins = max(lost for lost, _ in results), sum(won for _, won in results)
    print(f"{times} kills, {wins} after a win. The most work lost was {worst:.2f} s")
    assert worst < PROMISE


if __name__ == "__main__":
    if sys.argv[1] == "perform":
        perform(int(sys.argv[2]))
    else:
        kill(*map(int, sys.argv[1:]))
