"""What a scene asks the controls to show over its picture. Positions are in cells."""

from collections.abc import Sequence
from typing import NamedTuple

from ripples.frame import Point, Table


class Aim(NamedTuple):
    """The mark under the pointer."""

    radius: float
    reach: float = 0.0  # within which a stone moves a duck
    blocked: bool = False
    steady: bool = False  # shown all the time, and not only when its size changes


class Label(NamedTuple):
    at: Point
    text: str
    cheer: float | None = None  # for good news, its age from 0 to 1


class Trace(NamedTuple):
    name: str
    heights: Table  # oldest first


class Outcome(NamedTuple):
    title: str
    detail: str
    stars: int | None = None  # 0 for a lost level
    side: float = 0.5  # where across the pool it happened, from 0 to 1


class Hud(NamedTuple):
    hint: str = ""  # shown until the first press
    status: str = ""
    legend: str = ""  # the view whose colours need explaining
    aim: Aim | None = None
    labels: Sequence[Label] = ()
    traces: Sequence[Trace] = ()
    chosen: Sequence[Point] = ()  # the outline of the thing that the sliders change
    outcome: Outcome | None = None
    score: int | None = None  # so far, in an endless game
    earned: bool = True  # and not by a replay or on an edited level
    flying: bool = False  # the arrows are wanted for a camera, and not for a pointer
