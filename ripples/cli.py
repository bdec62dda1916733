"""The command line: options become a plan, and a window or a file to show it in."""

import gc
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

from ripples.errors import UserError, explanation, quoted
from ripples.options import Parser, build_parser, check_together, job_of
from ripples.scenes import catalog
from ripples.scenes.plan import Plan

if TYPE_CHECKING:
    from PIL.Image import Image

SCENE_OPTIONS = ("seed", "look", "view", "damping", "grid", "stencil", "rain", "breeze", "walls")


@contextmanager
def loading() -> Iterator[None]:
    """Keep the garbage collector off what is loaded here: it all lives to the end anyway."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def find_scene(parser: Parser, options: Namespace) -> Path:
    from ripples import opening

    if options.date:
        return catalog.daily(options.date)
    if options.scene == catalog.GAME and not (options.output or options.check):
        from ripples.store.progress import Progress

        return catalog.next_level(Progress().stars)
    try:
        return opening.find_scene(options.scene)
    except UserError as error:
        parser.error(str(error))


def with_options(plan: Plan, options: Namespace) -> Plan:
    from ripples.opening import revised

    if plan.at_sea and options.floor:
        raise UserError("--floor is for pools, and this scene is at sea")
    given = {name: value for name in SCENE_OPTIONS if (value := getattr(options, name)) is not None}
    return revised(plan, **given)


def load_floor(path: Path | None) -> "Image | None":
    if path is None:
        return None
    from ripples.render.pool.photo import load_photo

    return load_photo(path)


def list_scenes() -> None:
    from ripples.scenes.reading import read_plan

    scenes = {name: read_plan(path).about for name, path in catalog.built_in().items()}
    scenes[catalog.GAME] = "The game, from the first level that you have not won"
    scenes[catalog.DAILY] = "A new level each day, the same for everyone"
    for name, sentence in scenes.items():
        print(f"{name:{max(map(len, scenes))}}  {sentence}")


def run(path: Path, options: Namespace) -> None:
    """Start what the options ask for, importing only what that needs."""
    with loading():
        from ripples.opening import read_scene

        plan, photo = with_options(read_scene(path), options), load_floor(options.floor)
    if options.check:
        from ripples.export.playback import verdict

        print(verdict(plan))
    elif options.output:
        write_output(plan, path, photo, options)
    else:
        open_window(plan, path, photo, options)


def write_output(plan: Plan, path: Path, photo: "Image | None", options: Namespace) -> None:
    with loading():
        from ripples.export.job import NUMBERS
        from ripples.export.playback import Playback
        from ripples.export.run import export
        from ripples.scenes.checking import problems

    job = job_of(options)._replace(photo=photo)
    if job.kind not in NUMBERS:  # which keep their grid, and are refused if there is a problem
        plan = plan if options.grid else plan.fitted(job.pixels)
        for problem in problems(plan)[:1]:
            complain(problem)
    inputs = filter(None, (path, options.floor, options.walls))
    interrupt_on_signals()
    try:
        export(Playback(plan, bool(options.solution)), options.output, job, inputs, bar=True)
    except KeyboardInterrupt:
        complain(f"stopped, so {quoted(options.output)} was not written")
        raise


def open_window(plan: Plan, path: Path, photo: "Image | None", options: Namespace) -> None:
    with loading():
        from ripples.window.app import App
        from ripples.window.display import Display
        from ripples.window.lifetime import play
        from ripples.window.workspace import Launch

        amend = partial(with_options, options=options)
        launch = Launch(plan, path, photo, options.mute, amend, options.quality)
        app = App(Display(options.size, options.fullscreen), launch)
    play(app)


def interrupt_on_signals() -> None:
    """Treat `kill` and a closed terminal as Ctrl+C, unless `nohup` has said to ignore that."""
    for stop in {signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}:
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)


def complain(line: str) -> None:
    with suppress(OSError):  # the terminal may have closed
        print(f"ripples: {line}", file=sys.stderr)


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal may lack the letters of a path
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = build_parser()
    options = parser.parse_args(arguments)
    check_together(parser, options)
    try:
        if options.version:
            from ripples import __version__

            print(f"ripples {__version__}")
        elif options.list:
            list_scenes()
        else:
            run(find_scene(parser, options), options)
    except (UserError, MemoryError) as error:
        complain(explanation(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
