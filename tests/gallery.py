"""Redraws the menu's thumbnails and docs/pictures: `python -m tests.gallery [thumbnails]`."""

import math
import sys
from datetime import date
from pathlib import Path

from PIL import Image

from ripples.actions import Choose, Drag, NextLook, Press
from ripples.cli import main
from ripples.opening import read_scene
from ripples.render.offscreen import open_context
from ripples.render.renderers import Renderers
from ripples.scenes.catalog import built_in, daily, name_of, shelf, thumbnail_of
from ripples.scenes.reading import read_plan
from ripples.scenes.scene import build
from ripples.window.render_worker import thumbnails
from tests.scripts import run

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
WIDTH, HEIGHT, GAP = 256, 144, 4
SEAS = {  # the file, and the scene with its script
    "sea-sea": ("sea", 120),
    "sea-calm": ("calm", Choose("Sunward"), 120),
    "sea-choppy": ("choppy", Choose("High up"), 120),
    "sea-stormy": ("stormy", 1680),
    "sea-sunset": ("choppy", NextLook(), 120),
    "sea-moonlight": ("calm", NextLook(), NextLook(), 120),
    "sea-swell": ("swell", Choose("Sandbank"), 120),
}
WAKE = [act for n in range(38) for act in (Drag(40 + 3 * n, 72 + 26 * math.sin(n / 8)), 5)]
SMALL = {
    "small-pool": ("pool", Press(40, 72), *WAKE),
    "small-tank": ("two-slits", 600),
    "small-ducks": ("pond", Press(100, 82), 42),
    "small-sea": ("sea", 60, Press(0.35, 0.45), 130),
}


def shoot(renderers, size, name, *script):
    scene = run(build(read_plan(built_in()[name])), *script)
    return renderers.photograph(scene.frame(), size)


def contact_sheet(renderers, name, columns, *script):
    paths = shelf(name)
    rows = -(-len(paths) // columns)
    sheet = Image.new("RGB", (columns * (WIDTH + GAP) - GAP, rows * (HEIGHT + GAP) - GAP), "white")
    for number, path in enumerate(paths):
        picture = shoot(renderers, (3 * WIDTH, 3 * HEIGHT), name_of(path), *script).reduce(3)
        row, column = divmod(number, columns)
        sheet.paste(picture, (column * (WIDTH + GAP), row * (HEIGHT + GAP)))
    sheet.save(PICTURES / f"{name}.jpg", quality=80)


def draw_thumbnails(gl):
    paths = [*built_in().values(), daily(date(2027, 1, 31))]
    for old in thumbnail_of(paths[0]).parent.glob("*.jpg"):
        old.unlink()
    for path, picture in zip(paths, thumbnails(gl, [*map(read_scene, paths)]), strict=True):
        picture.save(thumbnail_of(path), quality=78)


if __name__ == "__main__":
    renderers = Renderers(gl := open_context())
    draw_thumbnails(gl)
    if sys.argv[1:] == ["thumbnails"]:
        sys.exit()
    contact_sheet(renderers, "experiments", 8, 540)
    contact_sheet(renderers, "levels", 9, 120)
    for name, shot in SEAS.items():
        shoot(renderers, (960, 540), *shot).save(PICTURES / f"{name}.webp")
    for name, shot in SMALL.items():
        shoot(renderers, (960, 540), *shot).reduce(2).save(PICTURES / f"{name}.webp")
    loop = "--size 720x405 --skip 12 --seconds 2 --fps 20".split()
    main([str(PICTURES / "loop.toml"), "-o", str(PICTURES / "loop.webp"), *loop])
