"""A shoal of koi. Each one turns towards the sum of its urges, and beats its tail to speed up.

Places and directions are complex numbers, x + iy. Lengths are in units: see `unit_of`.
"""

import numpy as np
from numpy.typing import NDArray

from ripples.clock import STEPS_PER_SECOND
from ripples.frame import Point, Size, Table
from ripples.layout import unit_of

Places = NDArray[np.complex128]
Numbers = NDArray[np.float64]

STRIDE = 4  # the water's steps to one of theirs
LENGTHS, DEPTHS = (20.0, 32.0), (0.08, 0.45)  # the depth is a share of the pond's
CRUISE, DASH = 8.0, 60.0  # units a second
ELBOW_ROOM, LOOK_AHEAD, FRIGHT_REACH = 15.0, 15.0, 60.0
FRIGHT_LASTS, TRUST_AFTER = 1.1, 0.8  # seconds; the second is how long a pointer must rest
FEELERS = np.exp(1j * np.array([-1.3, -0.5, 0.0, 0.5, 1.3]))  # directions, from straight ahead


class Shoal:
    def __init__(
        self, count: int, grid: Size, wall: Table | None, random: np.random.Generator
    ) -> None:
        self._unit, self._wall, self._random = unit_of(grid), wall, random
        self._far_corner = complex(grid[0] - 1, grid[1] - 1) / self._unit
        x, y = random.random((2, 20 * count))
        spots = x * self._far_corner.real + 1j * y * self._far_corner.imag
        roomy_first = np.argsort(self._clearance(spots) < 9, kind="stable")
        self.places: Places = spots[roomy_first[:count]]
        self._headings: Places = np.exp(2j * np.pi * random.random(count))
        self._lengths = random.uniform(*LENGTHS, count)
        self._markings = np.arange(count) + random.random(count)
        self._speeds = np.full(count, CRUISE)
        self._turns = np.zeros(count)  # radians a second
        self._whims = random.normal(0, 0.5, count)  # the turn that each would make if left alone
        self._beats = random.uniform(0, 2 * np.pi, count)  # the phase of the tail
        self._frights: Places = np.zeros(count, complex)  # away from the stone, up to 1 long
        self._lure: complex | None = None
        self._lure_seconds = 0.0
        self._steps = 0
        self._before = self._after = self._rows()

    def startle(self, at: Point) -> None:
        away = self.places - complex(*at) / self._unit
        fright = direction(away) * np.clip(1.4 * (1 - abs(away) / FRIGHT_REACH), 0, 1)
        self._frights = np.where(abs(fright) > abs(self._frights), fright, self._frights)
        self._lure_seconds = -2 * FRIGHT_LASTS

    def hover(self, at: Point | None) -> None:
        lure = None if at is None else complex(*at) / self._unit
        if lure is None or self._lure is None or abs(lure - self._lure) > 3:
            self._lure, self._lure_seconds = lure, min(self._lure_seconds, 0.0)

    def step(self, liveliness: float, wall: Table | None) -> None:
        """They slow down with the breeze, so that a pool that is left alone can rest."""
        self._wall = wall
        self._steps += 1
        if self._steps % STRIDE == 0:
            self._swim(liveliness * STRIDE / STEPS_PER_SECOND)
            self._before, self._after = self._after, self._rows()

    def strokes(self, blend: float) -> Table:
        """A row each, for kinds/koi.frag. The deepest comes first."""
        share = (self._steps % STRIDE + blend) / STRIDE
        rows = self._before + share * (self._after - self._before)
        rows[:, 5] %= 2 * np.pi
        return rows.astype(np.float32)

    def _swim(self, seconds: float) -> None:
        self._lure_seconds += seconds
        self._whims += self._random.normal(-0.4 * seconds * self._whims, 0.6 * np.sqrt(seconds))
        fright, banks = abs(self._frights), self._away_from_banks()
        urge = self._headings * np.exp(0.5j * self._whims) + self._away_from_others()
        urge += 5 * banks + 7 * self._frights
        pace = CRUISE * (1 + 0.4 * np.sin(0.11 * self._beats + self._markings))
        if self._lure is not None and self._lure_seconds > TRUST_AFTER:
            to_lure = self._lure - self.places
            urge += 2 * direction(to_lure)
            pace *= np.clip(abs(to_lure) / 22, 0.4, 2.2)

        agility = 0.9 + 5 * fright + abs(banks)
        wanted_turn = agility * np.clip(1.5 * np.angle(urge / self._headings), -1, 1)
        self._turns += (wanted_turn - self._turns) * (3 + 9 * fright) * seconds
        self._speeds += (pace + DASH * fright - self._speeds) * (1.5 + 5 * fright) * seconds
        self._headings *= np.exp(1j * self._turns * seconds)
        self._beats += (2.5 + 8 * self._speeds / self._lengths) * seconds
        self._frights *= 1 - seconds / FRIGHT_LASTS

        # A fish stops short of a bank. One that a new wall has covered swims out from under it.
        moved = self.places + self._headings * self._speeds * seconds
        now, then = self._clearance(np.array([self.places, moved]))
        self.places = np.where((then > 3) | (then >= now), moved, self.places)

    def _away_from_others(self) -> Places:
        apart = self.places[:, None] - self.places
        pushes = direction(apart) * np.maximum(1 - abs(apart) / ELBOW_ROOM, 0)
        return np.asarray(2.5 * pushes.sum(axis=1))

    def _away_from_banks(self) -> Places:
        feelers = self._headings[:, None] * FEELERS
        reaches = np.array([0.4, 0.7, 1.0])[:, None, None] * LOOK_AHEAD
        room = self._clearance(self.places[:, None] + reaches * feelers).min(axis=0)
        return np.asarray(-(feelers * np.clip(1 - room / 7, 0, 2)).mean(axis=1))

    def _clearance(self, places: Places) -> Numbers:
        """The distance to the nearest wall or edge, which is negative within a wall."""
        x, y, far = places.real, places.imag, self._far_corner
        room: Numbers = np.minimum(np.minimum(x, far.real - x), np.minimum(y, far.imag - y)) - 2
        if self._wall is None:
            return room
        rows, columns = (
            (np.clip(share, 0, 1) * (samples - 1) + 0.5).astype(int)
            for share, samples in zip((y / far.imag, x / far.real), self._wall.shape, strict=True)
        )
        return np.asarray(np.minimum(room, self._wall[rows, columns] / min(self._unit, 1)))

    def _rows(self) -> Numbers:
        """The ends of the body's middle half, length, tail's phase, bend, markings and depth."""
        half = 0.25 * self._lengths * self._headings
        rear, front = (self.places - half) * self._unit, (self.places + half) * self._unit
        bend = np.tanh(self._turns * self._lengths / (self._speeds + 20))
        depths = np.linspace(*DEPTHS[::-1], len(bend))
        ends = rear.real, rear.imag, front.real, front.imag
        rest = self._lengths * self._unit, self._beats, bend, self._markings, depths
        return np.column_stack(ends + rest)


def direction(offsets: Places) -> Places:
    """Each scaled to a length of 1, but 0 stays 0."""
    return offsets / (abs(offsets) + 1e-9)
