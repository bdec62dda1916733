"""The strip above a shared clip, which tells the game's name and how it stands."""

from functools import cache

from font_fredoka_one import font_files
from PIL import Image, ImageDraw, ImageFont

from ripples.hud import Hud
from ripples.palette import GOLD, INK, to_bytes
from ripples.plotting import star_points

HEIGHT = 0.1  # of the picture's
DIM = (70, 90, 125)


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_files["FredokaOne"], size)


def captioned(picture: Image.Image, title: str, hud: Hud, stars: int | None) -> Image.Image:
    """`stars` are those won so far, or None in a game that has none."""
    strip, width = 2 * round(HEIGHT * picture.height / 2), picture.width
    sheet = Image.new("RGB", (width, picture.height + strip), to_bytes(INK))
    sheet.paste(picture, (0, strip))
    draw, letters, right = ImageDraw.Draw(sheet), font(strip // 2), width - strip / 3
    for place in range(0 if stars is None else 3):
        centre = right - (2.5 - place) * 0.7 * strip, strip / 2
        draw.polygon(
            star_points(centre, strip / 3), to_bytes(GOLD) if place < (stars or 0) else DIM
        )
    if stars is not None:
        right -= 2.4 * strip
    standing = "    ".join(f"{side.name} {side.score}" for side in hud.sides) or hud.status
    draw.text((right, strip / 2), standing, "white", letters, anchor="rm")
    room = right - draw.textlength(standing, letters) - strip
    title = " ".join(title.split())
    while title and draw.textlength(title, letters) > room:
        title = title[:-1]
    draw.text((strip / 3, strip / 2), title, to_bytes(GOLD), letters, anchor="lm")
    return sheet
