"""The command line's options, and one-line complaints about them."""

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NoReturn, get_args

from ripples.errors import UserError, quoted
from ripples.export import job
from ripples.frame import Size
from ripples.render.pacing import QUALITIES
from ripples.scenes.catalog import DAILY
from ripples.scenes.plan import GRID_SIDES, MAX_RAIN, Look, View

EXPORT_OPTIONS = ("seconds", "skip", "fps", "solution", "loop", "max_mb")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"ripples: {' '.join(message.splitlines())} (see ripples --help)\n")


def option_type(
    read: Callable[[str], object], allowed: Callable[..., object], wanted: str
) -> Callable[[str], object]:
    """A reader for argparse that says what is wanted when it gets anything else."""

    def checked(text: str) -> object:
        try:
            if allowed(value := read(text)):
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be {wanted}, not {quoted(text)}")

    return checked


def read_size(text: str) -> Size:
    width, height = re.split("[xX×]", text)
    return int(width), int(height)


def size_type(low: int, high: int) -> Callable[[str], object]:
    wanted = f"WIDTHxHEIGHT with each from {low} to {high}"
    return option_type(read_size, lambda size: low <= min(size) and max(size) <= high, wanted)


def amount_type(low: float, high: float, kind: type = float) -> Callable[[str], object]:
    wanted = f"a {'whole number' if kind is int else 'number'} from {low:g} to {high:g}"
    return option_type(kind, lambda amount: low <= amount <= high, wanted)


def build_parser() -> Parser:
    parser = Parser(
        prog="ripples",
        description="A swimming pool in light rain. Click to drop stones. Tab lists the scenes: "
        "experiments, a game of ducks, and the sea. H shows the tools and the keys.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("scene", nargs="?", default="pool", metavar="SCENE", help="a name, or a .toml file")
    add("--date", type=option_type(date.fromisoformat, bool, "a date such as 2027-01-31"),
        metavar="DATE", help="the day of the daily level (default: today)")  # fmt: skip
    add("--list", action="store_true", help="list the built-in scenes")
    add("--version", action="store_true", help="show the version")
    add("--size", type=size_type(*job.PICTURE_SIDES), default="{}x{}".format(*job.PIXELS),
        metavar="WxH",
        help="of the window or the output (default: %(default)s)")  # fmt: skip
    add("--fullscreen", action="store_true", help="start in full screen")
    add("--mute", action="store_true", help="start without sound")
    add("--look", choices=get_args(Look), metavar="NAME",
        help="%(choices)s: the last three are for the sea")  # fmt: skip
    add("--quality", choices=QUALITIES, default="auto", help="the grade of the picture")
    add("--seed", type=option_type(int, lambda seed: 0 <= seed < 2**63, "a whole number from 0"),
        metavar="N", help="chooses the rain, or the sea's waves")  # fmt: skip

    add = parser.add_argument_group("a pool's water, in place of the scene's own").add_argument
    add("--damping", type=option_type(float, lambda d: 0 < d <= 1, "above 0 and at most 1"),
        metavar="D", help="energy kept by each step")  # fmt: skip
    add("--grid", type=size_type(*GRID_SIDES), metavar="WxH", help="cells, to which it is scaled")
    add("--stencil", choices=("round", "classic"))
    add("--rain", type=amount_type(0, MAX_RAIN), metavar="N", help="drops a second, 0 for none")
    add("--breeze", type=amount_type(0, 1), metavar="B", help="from 0 to 1; it is only drawn")
    add("--view", choices=get_args(View))
    add("--floor", type=Path, metavar="PICTURE", help="your own picture under the water")
    add("--walls", type=Path, metavar="PICTURE", help="build walls in the shape of a logo")

    add = parser.add_argument_group("without a window").add_argument
    kinds = f"a file that ends in one of {' '.join(job.FPS)}"
    add("-o", type=option_type(Path, lambda path: path.suffix.lower() in job.FPS, kinds),
        dest="output", metavar="FILE", help="write .png (the last frame), .gif, .webp, .mp4, "
        ".npy (heights) or .csv (probes)")  # fmt: skip
    add("--seconds", type=amount_type(*job.DURATIONS), metavar="S",
        help=f"how long it runs (default: {job.SECONDS:g}, or the whole solution)")  # fmt: skip
    add("--skip", type=amount_type(*job.DURATIONS), metavar="S", help="seconds to run first")
    add("--fps", type=amount_type(*job.FRAME_RATES, int), metavar="F", help="frames a second")
    add("--loop", action="store_true", default=None, help="make a clip's end meet its start")
    add("--max-mb", type=amount_type(*job.MEGABYTES), metavar="N",
        help="fit a clip into N megabytes, with fewer frames and pixels")  # fmt: skip
    add("--solution", action="store_true", default=None, help="let a level play its solution")
    add("--check", action="store_true", help="read the scene, and play its recorded game")
    return parser


def check_together(parser: Parser, options: argparse.Namespace) -> None:
    for name in EXPORT_OPTIONS:
        if getattr(options, name) is not None and not options.output:
            parser.error(f"--{name.replace('_', '-')} needs -o FILE")
    if options.date and options.scene != DAILY:
        parser.error(f"--date is for the daily level: ripples {DAILY} --date {options.date}")
    if options.fullscreen and options.output:
        parser.error("-o opens no window, so give --size in place of --fullscreen")
    if options.check and (options.output or options.fullscreen):
        parser.error("--check opens no window and writes no file")
    if options.output:
        try:
            job_of(options).check()
        except UserError as error:
            parser.error(str(error))


def job_of(options: argparse.Namespace) -> job.Job:
    return job.Job(
        options.output.suffix.lower(),
        options.size,
        options.seconds,
        options.fps,
        options.skip,
        bool(options.loop),
        options.max_mb,
        options.quality,
    )
