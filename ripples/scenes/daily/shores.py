"""The outlines that a daily pool may have. Each leaves most of the grid as water."""

from ripples.frame import Point
from ripples.scenes.daily.pen import Pen, arc, pick, polar, smoothed
from ripples.scenes.kinds.wall import Wall

ACROSS, DOWN = 114, 62  # the largest radii that leave room for the rim


def oval(pen: Pen) -> list[Point]:
    return [polar(angle, ACROSS, DOWN) for angle in range(0, 360, 4)]


def stadium(pen: Pen) -> list[Point]:
    return arc((ACROSS - 59, 0), 59, -90, 90) + arc((59 - ACROSS, 0), 59, 90, 270)


def gem(pen: Pen) -> list[Point]:
    """A rectangle with its corners cut off."""
    x, y = pen.about(80, 10), pen.about(22, 12)
    return all_round([(ACROSS, y), (x, DOWN - 2)])


def roman(pen: Pen) -> list[Point]:
    """A rectangle with a round bay at each end."""
    bay = pen.about(32, 4)
    return all_round([*arc((ACROSS - bay, 0), bay, 4, 70), (ACROSS - 0.66 * bay, DOWN - 4)])


def lagoon(pen: Pen) -> list[Point]:
    corners = all_round([(118, 28), (94, 66), (32, 60)])
    return smoothed([(pen.about(x * 0.96, 5), pen.about(y * 0.92, 9)) for x, y in corners], True)


def kidney(pen: Pen) -> list[Point]:
    dent = pen.about(0, 20)
    top = [(-116, -62), (dent - 50, -66), (dent, -36), (dent + 50, -66), (116, -62)]
    return smoothed([*top, (116, 40), (50, 64), (-50, 64), (-116, 40)], closed=True)


def cloud(pen: Pen) -> list[Point]:
    """An oval with a scalloped edge."""
    lobes = pick(pen.dice, (8, 10, 12))
    swells = ((angle, 9 * abs(polar(angle * lobes / 2, 1)[0])) for angle in range(0, 360, 3))
    return [polar(angle, ACROSS - 8 + swell, DOWN - 8 + swell) for angle, swell in swells]


def leaf(pen: Pen) -> list[Point]:
    """A rectangle with two opposite corners rounded far more than the others."""
    half = arc((ACROSS - 72, 72 - DOWN), 72, -90, 0) + arc((ACROSS - 10, DOWN - 10), 10, 0, 90)
    return half + [(-x, -y) for x, y in half]


def all_round(quarter: list[Point]) -> list[Point]:
    """An outline that is the same in each of its four quarters."""
    half = quarter + [(-x, y) for x, y in reversed(quarter)]
    return half + [(-x, -y) for x, y in half]


def draw_shore(pen: Pen) -> None:
    shore = pick(pen.dice, (oval, stadium, gem, roman, lagoon, kidney, cloud, leaf))
    pen.area(Wall, shore(pen), outside=True)
