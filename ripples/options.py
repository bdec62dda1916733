"""The command line's options, and one-line complaints about them."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, get_args

from ripples.frame import Size
from ripples.scenes.plan import GRID_SIDES, MAX_RAIN, View

PICTURE_SIDES = (1, 8192)
SECONDS, MAX_SECONDS = 2.0, 3600.0
FPS = {".png": 1, ".gif": 25, ".webp": 30, ".mp4": 60, ".npy": 30, ".csv": 120}  # the defaults
FASTEST_GIF = 50  # viewers slow a faster one down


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
        raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!r}")

    return checked


def read_size(text: str) -> Size:
    width, height = re.split("[xX×]", text)
    return int(width), int(height)


def size_type(low: int, high: int) -> Callable[[str], object]:
    wanted = f"WIDTHxHEIGHT with each from {low} to {high}"
    return option_type(read_size, lambda size: low <= min(size) and max(size) <= high, wanted)


def amount_type(high: float) -> Callable[[str], object]:
    return option_type(float, lambda amount: 0 <= amount <= high, f"a number from 0 to {high:g}")


def build_parser() -> Parser:
    parser = Parser(
        prog="ripples",
        description="A swimming pool in light rain. Click to drop stones. Tab lists the scenes: "
        "experiments, a game of ducks, and the sea. H shows the tools and the keys.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("scene", nargs="?", default="pool", metavar="SCENE", help="a name, or a .toml file")
    add("--list", action="store_true", help="list the built-in scenes")
    add("--version", action="store_true", help="show the version")
    add("--size", type=size_type(*PICTURE_SIDES), default="960x540", metavar="WxH",
        help="of the window or the output (default: %(default)s)")  # fmt: skip
    add("--fullscreen", action="store_true", help="start in full screen")
    add("--mute", action="store_true", help="start without sound")
    add("--seed", type=option_type(int, lambda seed: 0 <= seed < 2**63, "a whole number from 0"),
        metavar="N", help="chooses the rain, or the sea's waves")  # fmt: skip

    add = parser.add_argument_group("a pool's water, in place of the scene's own").add_argument
    add("--damping", type=option_type(float, lambda d: 0 < d <= 1, "above 0 and at most 1"),
        metavar="D", help="energy kept by each step")  # fmt: skip
    add("--grid", type=size_type(*GRID_SIDES), metavar="WxH", help="cells")
    add("--stencil", choices=("round", "classic"))
    add("--rain", type=amount_type(MAX_RAIN), metavar="N", help="drops a second, 0 for none")
    add("--view", choices=get_args(View))
    add("--floor", type=Path, metavar="PICTURE", help="your own picture under the water")

    add = parser.add_argument_group("without a window").add_argument
    kinds = f"a file that ends in one of {' '.join(FPS)}"
    add("-o", type=option_type(Path, lambda path: path.suffix.lower() in FPS, kinds),
        dest="output", metavar="FILE", help="write .png (the last frame), .gif, .webp, .mp4, "
        ".npy (heights) or .csv (probes)")  # fmt: skip
    add("--seconds", type=amount_type(MAX_SECONDS), metavar="S",
        help=f"how long the water runs (default: {SECONDS:g})")  # fmt: skip
    add("--skip", type=amount_type(MAX_SECONDS), metavar="S", help="seconds to run before that")
    add("--fps", type=option_type(int, lambda fps: 1 <= fps <= 120, "a whole number from 1 to 120"),
        metavar="F", help="frames a second")  # fmt: skip
    add("--solution", action="store_true", default=None, help="let a level play its solution")
    return parser


def check_together(parser: Parser, options: argparse.Namespace) -> None:
    for name in ("seconds", "skip", "fps", "solution"):
        if getattr(options, name) is not None and not options.output:
            parser.error(f"--{name} needs -o FILE")
    if options.fullscreen and options.output:
        parser.error("-o opens no window, so give --size in place of --fullscreen")
    if (options.fps or 0) > FASTEST_GIF and options.output.suffix.lower() == ".gif":
        parser.error(f"a .gif plays at true speed only up to --fps {FASTEST_GIF}")
