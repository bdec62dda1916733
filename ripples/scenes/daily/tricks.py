"""Ideas for levels in which the puzzle is the waves: far pushes, currents, echoes and lenses."""

from ripples.actions import DAMPINGS
from ripples.scenes.daily.courses import nest
from ripples.scenes.daily.pen import Pen, arc, polar, smoothed
from ripples.scenes.kinds.drain import Drain
from ripples.scenes.kinds.duck import Duck
from ripples.scenes.kinds.lily import Lily
from ripples.scenes.kinds.shallow import Shallow
from ripples.scenes.kinds.source import Source
from ripples.scenes.kinds.wall import Wall


def open_water(pen: Pen) -> None:
    """With no banks to echo them, rings can have the long reach."""
    pen.water(edges="open", damping=DAMPINGS["Long"])


def meadow(pen: Pen) -> None:
    """The duck starts deep in lilies, and its way leads through more of them."""
    open_water(pen)
    beds = [(-46, 14), (22, -16)] if pen.weekday < 4 else [(-68, 18), (-6, -18), (54, 16)]
    for x, y in beds:
        pen.area(Lily, pen.pebble((x, y), pen.about(30, 3), pen.about(26, 3)))
    pen.dot(Duck, (pen.about(beds[0][0], 5), pen.about(beds[0][1], 5)))
    x, y = beds[-1]
    nest(pen, (x + pen.about(36, 6), -y * pen.about(1.4, 0.5)))
    pen.disc(Drain, (beds[1][0] - 4, pen.about(26, 4)), 9)


def crosswind(pen: Pen) -> None:
    """Currents run across the way, towards drains."""
    pen.water(edges="open")
    lanes = [(pen.about(0, 10), 1)] if pen.weekday < 3 else [(-36, 1), (36, -1)]
    half = pen.about(26, 3) if len(lanes) == 1 else pen.about(20, 2)
    for x, side in lanes:
        pen.line(Source, [(x - half + 5, -44 * side), (x + half - 5, -44 * side)], 3, strength=0.9)
        for bank in (x - half, x + half):
            pen.line(Wall, [(bank, -110 * side), (bank, -32 * side)], 6)
        for across in (-19, 0, 19):
            pen.disc(Drain, (x + across, 40 * side), 8)
    pen.dot(
        Duck, (lanes[0][0] - half - pen.about(38 if len(lanes) > 1 else 48, 4), pen.about(0, 14))
    )
    nest(pen, (lanes[-1][0] + half + pen.about(36, 5), pen.about(0, 20)), extra=1)


def millrace(pen: Pen) -> None:
    """The only way on is a channel under lilies, along which a current carries the duck."""
    pen.water(edges="open")
    y, inlet, mouth = pen.about(-28, 6), pen.about(-62, 4), pen.about(4, 6)
    pen.line(Source, [(inlet - 26, y - 13), (inlet - 26, y + 13)], 3, strength=1.2)
    pen.line(Wall, [(-170, y - 18), (mouth, y - 18)], 5)
    pen.line(Wall, [(-170, y + 18), (inlet - 16, y + 18)], 5)
    pen.line(Wall, [(inlet + 18, y + 18), (mouth, y + 18), (mouth, 110)], 5)
    pen.line(Lily, [(inlet + 30, y), (mouth - 6, y)], 32)
    pen.dot(Duck, (pen.about(mouth - 24, 3), pen.about(pen.by_day(30, 50), 4)))
    nest(pen, (pen.about(pen.by_day(50, 96), 6), pen.about(42, 4)))


def bank_shot(pen: Pen) -> None:
    """A fence and lilies shield the duck from all but the echo off a slab."""
    open_water(pen)
    x, y = pen.about(-30, 12), pen.about(-44, 3)
    pen.line(Wall, [(x - 32, y), (x + 32, y)], 8)
    pen.line(Wall, [(x, y + 22), (x, 110)], 5)
    bed = [(x + 2, y + 30), (x - 10, y + 2), (x - 44, y + 2), (x - 44, y - 26), (x + 50, y - 26)]
    pen.area(Lily, smoothed([*bed, (x + 62, y + 40), (x + 34, y + 72), (x - 2, y + 70)], True))
    pen.dot(Duck, (x + pen.about(15, 1), y + pen.about(33, 2)))
    pen.trick = pen.place(x - 11, y + 21)
    nest(pen, (x + pen.about(108, 8), pen.about(-10, 26)))


def sandbar(pen: Pen) -> None:
    """A ring clings to a curved sandbar, which leads it in under the lilies."""
    open_water(pen)
    x, y, bend = pen.about(-62, 6), pen.about(30, 5), pen.about(30, 3)
    hook = arc((x, y - bend), bend, pen.about(240, 30), 90)
    pen.line(Shallow, [*hook, (x + 92, y)], 16, speed=0.55)
    pen.area(Lily, pen.pebble((x + 42, y), 42, 27))
    pen.dot(Duck, (x + pen.about(46, 3), y))
    pen.trick = pen.place(*polar(135, bend, centre=(x, y - bend)))
    nest(pen, (x + pen.about(pen.by_day(90, 140), 12), pen.about(-36, 6)))


def lens(pen: Pen) -> None:
    """A round shallow gathers a ring on a duck that lies too far off for a plain push."""
    open_water(pen)
    x, y, size = pen.about(-50, 2), pen.about(12, 6), pen.about(33, 2)
    pen.disc(Shallow, (x, y), size, speed=0.68)
    pen.area(Lily, pen.pebble((x + size + 36, y), 47, 44))
    pen.dot(Duck, (x + 2.05 * size, y))
    pen.trick = pen.place(x - 1.9 * size, y)
    nest(pen, (pen.about(pen.by_day(74, 92), 6), pen.about(-44, 3)))


def keyhole(pen: Pen) -> None:
    """The duck is penned among lilies. A ring through one gap sends it to the other."""
    open_water(pen)
    at, size, turn = (pen.about(-44, 8), pen.about(8, 6)), pen.about(33, 2), pen.about(20, 20)
    pen.disc(Lily, at, size + 1)
    for side in (1, -1):
        pen.line(Wall, arc(at, size, turn + side * 36, turn + side * 163), 4)
    pen.dot(Duck, polar(turn + 180, size - pen.about(17, 3), centre=at))
    pen.trick = pen.place(*polar(turn + 180, size + 5, centre=at))
    nest(pen, (pen.about(pen.by_day(30, 84), 10), pen.about(-34, 8)))
