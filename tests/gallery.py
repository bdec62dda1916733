"""Redraws the menu's thumbnails and docs/pictures: `python -m tests.gallery [thumbnails]`."""

import sys
from datetime import date, timedelta
from pathlib import Path

from PIL import Image

from ripples.actions import Adjust, Choose, Hover, NextLook, Press, Throw, Watch
from ripples.cli import main
from ripples.export.handout import handout
from ripples.opening import read_scene
from ripples.render.offscreen import open_context
from ripples.render.renderers import Renderers
from ripples.scenes.catalog import built_in, daily, name_of, shelf, thumbnail_of
from ripples.scenes.scene import build
from ripples.window.render_worker import THUMBNAIL, thumbnails
from tests.scripts import run, stroke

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
SMALL = {
    "small-pond": ("pool", NextLook(), NextLook(), Hover((120, 67)), 900, Press(170, 50), 45),
    "small-night": ("pool", NextLook(), 300, Press(95, 60), 30, Press(160, 75), 40),
    "small-stormy": ("downpour", *[NextLook()] * 3, 300),
    "small-tank": ("two-slits", 600),
    "small-ducks": ("roundup", Watch(), 135),
    "small-polo": ("polo", Throw(60, 30), 245, Throw(103, 72), 45),
    "small-daily": ("daily", Watch(), 130),
    "small-sea": ("sea", 60, Press(0.35, 0.45), 130),
}
SOME_DAY = date(2027, 1, 31)
HANDOUT = [*stroke("ruler", (170, 4), (170, 130)), Adjust("graph", 2), *stroke("probe", (120, 67))]


def shoot(renderers, size, name, *script):
    path = built_in().get(name, daily(SOME_DAY))
    return renderers.photograph(run(build(read_scene(path)), *script).frame(), size)


def draw_handout():
    scene = run(build(read_scene(built_in()["two-slits"])), *HANDOUT, 900)
    page = handout(scene.plan.title, scene.frame(), scene.hud())
    page.reduce(2).save(PICTURES / "handout.webp")


def contact_sheet(renderers, name, columns, *script):
    paths = shelf(name)
    rows = -(-len(paths) // columns)
    sheet = Image.new("RGB", (columns * (WIDTH + GAP) - GAP, rows * (HEIGHT + GAP) - GAP), "white")
    for number, path in enumerate(paths):
        picture = shoot(renderers, (2 * WIDTH, 2 * HEIGHT), name_of(path), *script).reduce(2)
        row, column = divmod(number, columns)
        sheet.paste(picture, (column * (WIDTH + GAP), row * (HEIGHT + GAP)))
    sheet.save(PICTURES / f"{name}.jpg", quality=80)


def draw_thumbnails(gl):
    paths = [*built_in().values()]
    for old in thumbnail_of(paths[0]).parent.glob("*.jpg"):
        old.unlink()
    for path, picture in zip(paths, thumbnails(gl, [*map(read_scene, paths)]), strict=True):
        picture.save(thumbnail_of(path), quality=78)
    # The daily level's card shows four days, so that nobody takes it for today's.
    days = [daily(SOME_DAY - timedelta(days)) for days in range(4)]
    card = Image.new("RGB", THUMBNAIL)
    for number, picture in enumerate(thumbnails(gl, [*map(read_scene, days)])):
        card.paste(
            picture.reduce(2), (number % 2 * card.width // 2, number // 2 * card.height // 2)
        )
    card.save(thumbnail_of(days[0]), quality=78)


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
    draw_handout()
    loop = "--solution --skip 4 --seconds 4 --loop --size 800x450 --fps 24 --quality high".split()
    main([str(PICTURES / "loop.toml"), "-o", str(PICTURES / "loop.webp"), *loop])
