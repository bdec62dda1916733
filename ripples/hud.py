"""What a scene asks the controls to show over its picture. Positions are in cells."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ripples.frame import Point, Table

if TYPE_CHECKING:
    from ripples.ui_model import Button


class Aim(NamedTuple):
    """The mark under a player's pointer."""

    at: Point | None
    radius: float
    reach: float = 0.0  # within which a stone moves a duck
    blocked: bool = False
    steady: bool = False  # shown all the time, and not only when its size changes
    player: int | None = None  # whose colour it has, when two play
    pushes: Sequence[tuple[Point, Point]] = ()  # where each near duck is, and how far it would go


class Side(NamedTuple):
    """One side's standing in a game, shown in the strip above the pool."""

    name: str
    score: int
    tokens: float  # stones in hand or lives; a fraction is the next one on its way
    token: str = "stone"  # or "duckling"


class Label(NamedTuple):
    at: Point
    text: str
    cheer: float | None = None  # for good news, its age from 0 to 1


class Graph(NamedTuple):
    name: str
    quantity: str  # up the side
    unit: str  # along the foot
    values: Table  # evenly spaced
    span: tuple[float, float]  # of the foot
    signed: bool = True
    highest: float = 0.0  # the largest size that the side must show
    note: str = ""  # what has been measured from it
    colour: int | None = None  # its probe's place among `palette.PROBES`


class Outcome(NamedTuple):
    """How a game ended."""

    title: str
    detail: str
    stars: int | None = None  # 0 for a lost level
    summary: str = ""  # for the command line
    medal: bool = False  # for going under par
    replayed: bool = False
    choices: "Sequence[Button]" = ()  # besides playing again


class Hud(NamedTuple):
    hint: str = ""  # shown until the first press
    status: str = ""
    legend: str = ""  # the view whose colours need explaining
    aims: Sequence[Aim] = ()
    labels: Sequence[Label] = ()
    graphs: Sequence[Graph] = ()
    chosen: Sequence[Point] = ()  # the outline of the thing that the sliders change
    handles: Sequence[Point] = ()  # by which it can be reshaped
    sides: Sequence[Side] = ()  # in place of the status
    banner: str = ""  # a few large letters over the water, such as a countdown's
    outcome: Outcome | None = None
    bounded: bool = False  # open water's edge is marked, as things are being placed in it
    in_game: bool = False  # so nothing may lie over the pool
    players: int = 1  # people, each with devices of their own
    flying: bool = False  # the arrows are wanted for a camera, and not for a pointer
