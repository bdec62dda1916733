"""Ideas for levels in which the puzzle is the way: round land, through gaps and past drains."""

import math
from itertools import pairwise

from ripples.frame import Point
from ripples.scenes.daily.pen import Pen, arc, between, pick, polar, smoothed
from ripples.scenes.daily.shores import draw_shore
from ripples.scenes.kinds.drain import Drain
from ripples.scenes.kinds.duck import Duck
from ripples.scenes.kinds.nest import Nest
from ripples.scenes.kinds.shallow import Shallow
from ripples.scenes.kinds.wall import Wall

RIVERS: tuple[list[Point], ...] = (  # the corners of each course, shortest first
    [(-88, 30), (-40, -52), (40, -52), (88, 30)],
    [(-92, -30), (-20, -42), (10, 42), (88, 28)],
    [(-92, 26), (-50, -56), (10, 60), (50, 20), (86, -28)],
    [(-50, -34), (90, -40), (90, 40), (-10, 34)],
    [(-94, -34), (-70, 66), (0, -60), (70, 66), (92, -32)],
    [(-90, 36), (-96, -44), (-10, -44), (-10, 44), (96, 44), (90, -34)],
    [(-92, -38), (96, -44), (96, 44), (-60, 44), (-88, 18)],
)


def nest(pen: Pen, at: Point, extra: float = 0.0) -> None:
    """Draw a nest, which shrinks through the week."""
    pen.disc(Nest, at, pen.by_day(14, 10) + extra)


def river(pen: Pen) -> None:
    """A winding channel, whose banks help to steer."""
    corners = RIVERS[pen.weekday - 2 + pen.dice.below(3)]
    course = smoothed([(pen.about(x, 4), pen.about(y, 4)) for x, y in corners])
    pen.line(Wall, course, pen.by_day(46, 36), outside=True)
    pen.dot(Duck, between(course[0], course[1], 0.4))
    nest(pen, course[-1])


def pier(pen: Pen) -> None:
    """A pier with a round head lies between the duck and its nest."""
    draw_shore(pen)
    head, far = (pen.about(0, 10), pen.about(pen.by_day(12, -24), 4)), pen.by_day(44, 84)
    pen.line(Wall, [(head[0] + pen.about(0, 24), 70), head], 8)
    pen.disc(Wall, head, 9)
    pen.dot(Duck, (pen.about(-far, 6), pen.about(16, 8)))
    nest(pen, (pen.about(far, 6), pen.about(16, 8)))


def island(pen: Pen) -> None:
    """An island with a beach lies between the ducks and their nest."""
    draw_shore(pen)
    at, size = (pen.about(0, 10), pen.about(0, 6)), pen.about(19, 3)
    coast = pen.pebble(at, size * pen.about(1.3, 0.3), size)
    pen.area(Shallow, [between(at, point, 1.4) for point in coast], speed=0.8)
    pen.area(Wall, coast)
    far, turn = pen.by_day(60, 90), pen.about(0, 25)
    for angle in (180,) if pen.weekday < 3 else (150, 215):
        pen.dot(Duck, polar(turn + angle, far, 40))
    nest(pen, polar(turn, far, 40))


def ponds(pen: Pen) -> None:
    """Round ponds are strung on a stream."""
    sway = pen.about(19, 5)
    pools = [(x, side * sway, pen.about(35, 2)) for x, side in ((-76, 1), (0, -1), (76, 1))]
    if pen.weekday < 2:
        pools = [(-52, sway / 2, pen.about(47, 3)), (52, -sway, pen.about(39, 3))]
    (first, *_, last), neck = pools, pen.by_day(18, 13)
    tops, bottoms = [], []
    for x in (half / 2 for half in range(-230, 231, 3)):
        spans = [
            (y, math.sqrt(radius * radius - (x - middle) * (x - middle)))
            for middle, y, radius in pools
            if abs(x - middle) < radius
        ]
        for a, b in pairwise(pools):
            if a[0] <= x <= b[0]:
                spans.append((between(a[:2], b[:2], (x - a[0]) / (b[0] - a[0]))[1], neck))
        if spans:
            tops.append((x, min(y - half for y, half in spans)))
            bottoms.append((x, max(y + half for y, half in spans)))
    pen.area(Wall, tops + bottoms[::-1], outside=True)
    pen.dot(Duck, polar(pen.about(240, 50), 14, centre=first[:2]))
    if pen.weekday > 3:
        pen.dot(Duck, polar(pen.about(270, 40), 16, centre=pools[1][:2]))
    nest(pen, polar(pen.about(0, 70), 14, centre=last[:2]))


def gates(pen: Pen) -> None:
    """Fences cross the pool, each with one gap."""
    draw_shore(pen)
    fences = (0,) if pen.weekday < 2 else (-32, 32) if pen.weekday < 5 else (-52, 0, 52)
    lean, half, side = pick(pen.dice, (0, 0.25, -0.25)), pen.by_day(17, 15), 1
    for x in fences:
        gap = side * pen.about(20, 5)
        for start, end in ((-70, gap - half), (gap + half, 70)):
            pen.line(Wall, [(x + lean * y, y) for y in (start, end)], 5)
        side = -side
    pen.dot(Duck, (fences[0] - pen.about(40, 6), pen.about(-12, 8)))
    nest(pen, (fences[-1] + pen.about(38, 4), side * pen.about(16, 6)))


def posts(pen: Pen) -> None:
    """A grove of posts scatters the rings and the ducks."""
    draw_shore(pen)
    radius, apart = pen.about(6, 1), pen.about(36, 2)
    for column, rows in ((-1, (-0.5, 0.5)), (0, (-1, 0, 1)), (1, (-0.5, 0.5))):
        for row in rows:
            pen.disc(Wall, (column * apart, row * apart), radius)
    for y in (pen.about(0, 24),) if pen.weekday < 5 else (-20, 20):
        pen.dot(Duck, (pen.about(-74, 6), y))
    nest(pen, (pen.about(76, 6), pen.about(0, 20)))


def whirlpool(pen: Pen) -> None:
    """One great drain lies on the straight way home."""
    draw_shore(pen)
    turn, far, size = pen.about(0, 30), pen.by_day(54, 90), pen.by_day(13, 22)
    pen.disc(Shallow, (0, 0), size + 9, speed=0.85)
    pen.disc(Drain, (0, 0), size)
    for angle in (180,) if pen.weekday < 3 else (150, 210):
        pen.dot(Duck, polar(turn + angle, far, 42))
    nest(pen, polar(turn, far, 42))


def slalom(pen: Pen) -> None:
    """Rows of drains reach in from either bank in turn."""
    draw_shore(pen)
    rows, lean, side = (-30, 30) if pen.weekday < 5 else (-52, 0, 52), pen.about(0, 0.2), 1
    for x in rows:
        for y in (2, 20, 38):
            pen.disc(Drain, (x + lean * side * y, side * y), 7)
        side = -side
    pen.dot(Duck, (rows[0] - pen.about(38, 5), pen.about(10, 8)))
    nest(pen, (rows[-1] + pen.about(36, 3), -side * pen.about(14, 6)))


def harbour(pen: Pen) -> None:
    """The nest lies within a round wall, whose mouth faces away from the ducks."""
    draw_shore(pen)
    at, mouth = (pen.about(22, 10), 0), pen.by_day(130, 60) + pen.about(0, 15)
    pen.disc(Shallow, at, 23, speed=0.85)
    pen.line(Wall, arc(at, 23, mouth + 54, mouth + 306), 4)
    pen.disc(Nest, at, 13)
    pen.dot(Duck, (pen.about(-68, 10), pen.about(-16, 10)))


def scatter(pen: Pen) -> None:
    """Ducks huddle in the middle of a flower, where one stone can move them all."""
    petals = 2 + pen.dice.below(pen.weekday + 1)
    turn = {2: pen.about(0, 20), 3: pick(pen.dice, (0, 90)), 4: 45}[petals]
    edge = []
    for angle in range(0, 360, 3):
        swell = 0.6 + 0.4 * abs(polar(angle * petals / 2, 1)[0])
        edge.append(polar(turn + angle, 112 * swell, 64 * swell))
    pen.area(Wall, edge, outside=True)
    twist = pen.about(45, 15) if petals > 2 else pen.about(65, 15)
    for angle in range(0, 360, 360 // petals):
        pen.dot(Duck, polar(turn + angle + twist, pen.about(16, 2)))
        nest(pen, polar(turn + angle, 74, 43))


def roundup(pen: Pen) -> None:
    """Strays lie all round one nest, and a drain guards each one's straight way in."""
    draw_shore(pen)
    nest(pen, (0, 0), extra=2)
    turn = pen.about(0, 12)
    for angle in (20, 200) if pen.weekday < 5 else pick(pen.dice, ((0, 140, 220), (35, 180, 325))):
        stray = polar(turn + angle, pen.about(80, 4), 46)
        pen.dot(Duck, stray)
        pen.disc(Drain, between((0, 0), stray, 0.52), 7)


def brood(pen: Pen) -> None:
    """Three ducks set out together, and every push spreads them."""
    draw_shore(pen)
    at, turn = (pen.about(-48, 8), pen.about(18, 6)), pen.about(0, 60)
    for angle in (0, 120, 240):
        pen.dot(Duck, polar(turn + angle, 6, centre=at))
    pier = pen.about(4, 6)
    pen.line(Wall, [(pier, 70), (pier, pen.by_day(24, -6))], 9)
    nest(pen, (pen.about(56, 6), pen.about(14, 8)), extra=6)
