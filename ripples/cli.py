"""The command line: options become a plan, and a window or a file to show it in."""

import gc
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from difflib import get_close_matches
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from ripples.errors import UserError, explanation
from ripples.options import FPS, SECONDS, Parser, build_parser, check_together
from ripples.scenes import catalog
from ripples.scenes.plan import Plan

if TYPE_CHECKING:
    from PIL.Image import Image

WATER_OPTIONS = ("damping", "grid", "stencil", "rain")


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
    name, scenes = options.scene, catalog.built_in()
    if name == catalog.GAME:
        from ripples.store.progress import Progress

        return catalog.next_level({} if options.output else Progress().stars)
    if name not in scenes and not catalog.is_scene_file(Path(name)):
        known = {known: known for known in (*scenes, catalog.GAME)}
        known |= {path.stem: path.name for path in Path().glob("*.toml")}
        alike = " or ".join(map(known.__getitem__, get_close_matches(name, known, 2))) or "pool"
        parser.error(f"there is no scene {name!r}: give a .toml file, or a name such as {alike}")
    return scenes.get(name) or Path(name)


def with_options(plan: Plan, options: Namespace) -> Plan:
    from ripples.scenes.reading import check_limits

    def given(*names: str) -> dict[str, object]:
        return {name: value for name in names if (value := getattr(options, name)) is not None}

    if plan.at_sea and (misplaced := given(*WATER_OPTIONS, "view", "floor")):
        raise UserError(f"--{next(iter(misplaced))} is for pools, and this scene is at sea")
    if options.solution and not (plan.solution and plan.is_level):
        raise UserError("--solution needs a level that has one")
    plan = structs.replace(plan, **given("seed", "view")).with_water(**given(*WATER_OPTIONS))
    if options.grid:
        try:
            check_limits(plan)
        except ValueError as error:
            raise UserError(f"with that --grid, {error}") from error
    return plan


def load_floor(path: Path | None) -> "Image | None":
    if path is None:
        return None
    from ripples.render.pool.photo import load_photo

    return load_photo(path)


def list_scenes() -> None:
    from ripples.scenes.reading import read_plan

    scenes = {name: read_plan(path).about for name, path in catalog.built_in().items()}
    scenes[catalog.GAME] = "The game, from the first level that you have not won"
    for name, sentence in scenes.items():
        print(f"{name:{max(map(len, scenes))}}  {sentence}")


def run(path: Path, options: Namespace) -> None:
    """Start what the options ask for, importing only what that needs."""
    with loading():
        from ripples.scenes.reading import read_plan

        plan, photo = with_options(read_plan(path), options), load_floor(options.floor)
        if options.output:
            from ripples.export.run import Job, export
        else:
            from ripples.window.app import App
            from ripples.window.display import Display
            from ripples.window.navigator import Launch

            launch = Launch(plan, path, photo, options.mute, partial(with_options, options=options))
            app = App(Display(options.size, options.fullscreen), launch)
    for stop in {signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}:
        signal.signal(stop, signal.default_int_handler)  # so drafts go and unsaved work stays
    if options.output:
        seconds = SECONDS if options.seconds is None else options.seconds
        timing = seconds, options.fps or FPS[options.output.suffix.lower()], options.skip or 0
        export(Job(plan, options.output, options.size, *timing, bool(options.solution), photo))
    else:
        with closing(app.display), closing(app):
            app.run()


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal may lack the letters of a path
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = build_parser()
    options = parser.parse_args(arguments)
    check_together(parser, options)
    try:
        if options.version:
            from importlib.metadata import version

            print(f"ripples {version('ripples')}")
        elif options.list:
            list_scenes()
        else:
            run(find_scene(parser, options), options)
    except (UserError, MemoryError) as error:
        print(f"ripples: {explanation(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
