"""The command line: options become a scene's settings, and a window or a file to show it in."""

import argparse
import gc
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import fields
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from ripples.errors import UserError
from ripples.frame import Size
from ripples.scenes.settings import GRID_SIDES, MAX_RAIN, Settings

SCENES = {"pool": "A tiled pool in light rain. Click or drag to drop stones."}
PICTURE_SIDES = (1, 8192)
SECONDS, MAX_SECONDS = 2.0, 3600.0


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
        description="A swimming pool in light rain. Click to drop stones; H lists the keys.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("scene", nargs="?", default="pool", metavar="SCENE", help="see --list")
    add("--list", action="store_true", help="list the scenes")
    add("--version", action="version", version=f"ripples {version('ripples')}")
    add("--size", type=size_type(*PICTURE_SIDES), default="960x540", metavar="WxH",
        help="of the window or the output (default: %(default)s)")  # fmt: skip
    add("--fullscreen", action="store_true", help="start in full screen")

    add = parser.add_argument_group("the water").add_argument
    add("--damping", type=option_type(float, lambda d: 0 < d <= 1, "above 0 and at most 1"),
        metavar="D", help=f"energy kept by each step (default: {Settings.damping})")  # fmt: skip
    add("--grid", type=size_type(*GRID_SIDES), metavar="WxH",
        help="cells (default: {}x{})".format(*Settings.grid))  # fmt: skip
    add("--stencil", choices=("round", "classic"), help=f"(default: {Settings.stencil})")
    add("--rain", type=amount_type(MAX_RAIN), metavar="N",
        help=f"drops a second, 0 for none (default: {Settings.rain:g})")  # fmt: skip
    add("--seed", type=option_type(int, lambda seed: seed >= 0, "a whole number from 0"),
        metavar="N", help=f"chooses where the rain falls (default: {Settings.seed})")  # fmt: skip

    add = parser.add_argument_group("without a window").add_argument
    add("-o", type=option_type(Path, lambda path: path.suffix.lower() == ".png", "a .png file"),
        dest="output", metavar="FILE", help="write the last frame to this .png file")  # fmt: skip
    add("--seconds", type=amount_type(MAX_SECONDS), metavar="S",
        help=f"how long the water runs first (default: {SECONDS:g})")  # fmt: skip
    return parser


@contextmanager
def loading() -> Iterator[None]:
    """Keep the garbage collector off what is loaded here: it all lives to the end anyway."""
    gc.disable()
    yield
    gc.freeze()
    gc.enable()


def run(options: argparse.Namespace) -> None:
    """Start what the options ask for, importing only what that needs."""
    given = {field.name: getattr(options, field.name) for field in fields(Settings)}
    settings = Settings(**{name: value for name, value in given.items() if value is not None})
    if options.list:
        for name, sentence in SCENES.items():
            print(f"{name}  {sentence}")
    elif options.output:
        with loading():
            from ripples.export.picture import export_picture

        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the draft is removed
        seconds = SECONDS if options.seconds is None else options.seconds
        export_picture(settings, options.output, options.size, seconds)
    else:
        with loading():
            from ripples.window.app import App
            from ripples.window.display import Display

            app = App(Display(options.size, options.fullscreen), settings)
        with closing(app.display):
            app.run()


def main(arguments: list[str] | None = None) -> int:
    parser = build_parser()
    options = parser.parse_args(arguments)
    if options.scene not in SCENES:
        parser.error(f"there is no scene {options.scene!r}; the scenes are: {', '.join(SCENES)}")
    if options.seconds is not None and not options.output:
        parser.error("--seconds needs -o FILE")
    if options.fullscreen and options.output:
        parser.error("-o opens no window, so give --size in place of --fullscreen")
    try:
        run(options)
    except UserError as error:
        print(f"ripples: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
