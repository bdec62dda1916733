"""What ten times the work costs in time and in memory, each in a process of its own."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import Image

from ripples.scenes.writing import format_plan
from tests.benchmarks.tank import crowd, scattered
from tests.desktop import RIPPLES, environment
from tests.scripts import plan_of

# A process inherits its parent's peak, so the parent must be a small one.
PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
FIELD = "import ripples; f = ripples.WaveField({}, {}); f.drop(9, 9, 1e5); f.step(2400); f.energy()"
OCEAN = "import ripples, numpy; x = numpy.arange({}); ripples.Ocean().height_at(x / 7, x % 999)"


def cost(*command):
    """Seconds, and the peak of resident megabytes."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        peak = subprocess.check_output(
            [sys.executable, "-c", PEAK, *map(str, command)], env=environment()
        )
        runs.append((time.perf_counter() - start, int(peak) / 1000))
    return [*map(median, zip(*runs, strict=True))]


def cases(folder):
    """A name, and commands for no work to speak of, the usual amount and ten times that."""

    def export(ending, *options):
        return *RIPPLES, "-o", folder / f"out.{ending}", *options

    def scene(plan):
        (path := folder / f"{hash(plan)}.toml").write_text(format_plan(plan))
        return path

    def photo(size):
        Image.effect_noise(size, 30).convert("RGB").save(path := folder / f"{size}.jpg")
        return export("png", "--floor", path)

    def ducks(number):
        spots = [{"at": at} for at in scattered(number, (960, 540))]
        return export(
            "npy", scene(plan_of(grid=(960, 540), rain=50, duck=spots)), "--seconds", 10, "--fps", 1
        )

    python = sys.executable, "-c"
    grids = ((8, 8), (1214, 683), (3840, 2160))
    yield "`WaveField`, 0.8 million cells", [(*python, FIELD.format(*grid)) for grid in grids]
    yield "`height_at`, 100,000 points", [(*python, OCEAN.format(n)) for n in (1, 10**5, 10**6)]
    yield (
        "`--grid`, 0.8 million cells",
        [export("png", "--grid", "{}x{}".format(*g)) for g in grids],
    )
    sizes = ("8x8", "1920x1080", "6072x3415")
    yield "A .png of 1920×1080", [export("png", "--size", size) for size in sizes]
    for ending in ("gif", "webp", "mp4"):
        yield f"A .{ending} of 2 s", [export(ending, "--seconds", s) for s in (0.1, 2, 20)]
    yield "A .npy of 20 s", [export("npy", "--seconds", s) for s in (0.1, 20, 200)]
    yield "1000 things", [export("png", scene(crowd(n))) for n in (4, 1000, 10_000)]
    yield "200 ducks", [ducks(number) for number in (1, 200, 2000)]
    yield "A 12-megapixel floor", [photo(size) for size in ((8, 8), (4000, 3000), (12649, 9487))]


def measure():
    yield "**Beyond start-up**", "**As it is**", "**Ten times it**", "**Time**"
    with tempfile.TemporaryDirectory() as folder:
        for name, commands in cases(Path(folder)):
            (seconds, megabytes), *others = (cost(*command) for command in commands)
            usual, large = ((s - seconds, max(mb - megabytes, 0)) for s, mb in others)
            cells = ("{:.2f} s, {:.0f} MB".format(*extra) for extra in (usual, large))
            yield name, *cells, f"{large[0] / usual[0]:.1f}×"
