"""Redraws docs/pictures/experiments.jpg: `python -m tests.gallery_experiments`."""

from pathlib import Path

from PIL import Image

from ripples.render.offscreen import open_context
from ripples.render.studio import Studio
from ripples.scenes.pool import Pool
from tests.lab import PLANS, run

COLUMNS, WIDTH, HEIGHT, GAP = 6, 256, 144, 4

if __name__ == "__main__":
    studio, rows = Studio(open_context()), -(-len(PLANS) // COLUMNS)
    sheet = Image.new("RGB", (COLUMNS * (WIDTH + GAP) - GAP, rows * (HEIGHT + GAP) - GAP), "white")
    for number, plan in enumerate(PLANS.values()):
        run(pool := Pool(plan), 3)
        picture = studio.photograph(pool.frame(), (3 * WIDTH, 3 * HEIGHT)).reduce(3)
        row, column = divmod(number, COLUMNS)
        sheet.paste(picture, (column * (WIDTH + GAP), row * (HEIGHT + GAP)))
    sheet.save(Path(__file__).parents[1] / "docs/pictures/experiments.jpg", quality=80)
