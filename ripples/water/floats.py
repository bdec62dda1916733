"""Round bodies that ride the waves, and bump each other and the walls.

Pushing by the slope fails, as crest and trough cancel. A float is pushed by the waves' energy flux,
−(∂h/∂t)·∇h, which always points the way that they run. The slope only tilts it.

Floats decide games, so these kernels keep to + − × ÷ and √. Only the heading, which is drawn and
never felt, uses `atan2`.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.water.kernels import Grid

RADIUS = 4.0  # a duck's, in cells


class Hull(NamedTuple):
    """How a kind of float answers the waves. The defaults are a duck's."""

    radius: float = RADIUS  # cells
    drag: float = 0.985  # the share of its speed that a step keeps
    top_speed: float = 0.5  # cells a step; keep it under 1, or the float could jump a wall
    gain: float = 4.0  # the speed that a step adds for each unit of energy flux


DUCK = Hull()
STATE = "x y vx vy heading lift tilt_x tilt_y stirred unstirred_steps bump".split()
FLOAT = np.dtype([(name, np.float64) for name in (*STATE, *Hull._fields)])
Floats = NDArray[np.void]

SLOWEST = 1e-3  # cells a step, below which a float stops
BOUNCE = 0.45  # of its speed
# Waves vanish at a wall, so nothing could fetch a float from there. A cushion eases it off, for as
# long as waves have lately stirred it.
CUSHION, SPRING, MEMORY = 6.0, 0.003, 240  # cells beyond its rim; cells a step each step; steps
STIRRING = 2e-5  # the weakest flux that counts
SHOVE = 0.0005  # cells a step each step, for each cell by which two floats overlap
PATIENCE = 2400  # steps of calm, after which a crowd with no room to spread stops shoving
MOST_NEIGHBOURS = 6  # that fit round a float


def new_floats(count: int, hull: Hull = DUCK) -> Floats:
    """So many floats of one kind, at rest at (0, 0)."""
    floats = np.zeros(count, FLOAT)
    for name, value in hull._asdict().items():
        floats[name] = value
    return floats


@kernel()
def drift(floats: Floats, cur: Grid, prev: Grid, clearance: Grid, margin: int) -> None:
    """Take one step. `clearance` is each visible cell's distance from the nearest wall or edge."""
    for body in floats:
        ride(body, cur, prev, margin)
    bump_each_other(floats)
    for body in floats:
        move(body, clearance)


@kernel(error_model="numpy")
def ride(body: np.void, cur: Grid, prev: Grid, margin: int) -> None:
    """Take the push, the height and the slope of the water, averaged under the body."""
    x, y, radius = body["x"] + margin, body["y"] + margin, body["radius"]
    area = flux_x = flux_y = lift = tilt_x = tilt_y = 1e-30
    falloff = 1 / (radius * radius)
    for v in range(max(int(y - radius), 1), min(int(y + radius) + 1, cur.shape[0] - 1)):
        for u in range(max(int(x - radius), 1), min(int(x + radius) + 1, cur.shape[1] - 1)):
            weight = max(1 - ((u - x) * (u - x) + (v - y) * (v - y)) * falloff, 0.0)
            slope_x = (cur[v, u + 1] - cur[v, u - 1] + prev[v, u + 1] - prev[v, u - 1]) * weight / 4
            slope_y = (cur[v + 1, u] - cur[v - 1, u] + prev[v + 1, u] - prev[v - 1, u]) * weight / 4
            fall = prev[v, u] - cur[v, u]
            flux_x, flux_y = flux_x + fall * slope_x, flux_y + fall * slope_y
            tilt_x, tilt_y = tilt_x + slope_x, tilt_y + slope_y
            area, lift = area + weight, lift + weight * cur[v, u]
    body["vx"] = body["drag"] * body["vx"] + body["gain"] * flux_x / area
    body["vy"] = body["drag"] * body["vy"] + body["gain"] * flux_y / area
    body["lift"] += 0.2 * (lift / area - body["lift"])
    body["tilt_x"] += 0.2 * (tilt_x / area - body["tilt_x"])
    body["tilt_y"] += 0.2 * (tilt_y / area - body["tilt_y"])
    if math.sqrt(flux_x * flux_x + flux_y * flux_y) > STIRRING * area:
        body["stirred"], body["unstirred_steps"] = 1.0, 0.0
    else:
        body["stirred"] = max(body["stirred"] - 1 / MEMORY, 0.0)
        body["unstirred_steps"] += 1
    body["bump"] = 0.0


@kernel()
def bump_each_other(floats: Floats) -> None:
    """Floats are filed by the square that they are in, so each meets only its neighbours."""
    side = 0.0
    for body in floats:
        side = max(side, 2 * body["radius"])
    buckets = 256 + 4 * len(floats)
    last, earlier = np.full(buckets, -1), np.full(len(floats), -1)
    for i in range(len(floats)):
        a, met = floats[i], 0
        square = int(a["x"] / side) + 61 * int(a["y"] / side) + 62
        for neighbour in (-62, -61, -60, -1, 0, 1, 60, 61, 62):
            j = last[(square + neighbour) % buckets]
            while j >= 0:
                # Floats on one spot part along x. A heap of them parts along y too, not in a row.
                aside = 1e-6 * (i * j % 61 - 30) if met > MOST_NEIGHBOURS else 0.0
                met += bump(a, floats[j], 1e-6 * (i - j), aside)
                j = earlier[j]
        earlier[i], last[square % buckets] = last[square % buckets], i


@kernel(inline="always")
def bump(a: np.void, b: np.void, nudge_x: float, nudge_y: float) -> bool:
    """Push two floats apart if they touch, and return whether they do."""
    dx, dy = a["x"] - b["x"] + nudge_x, a["y"] - b["y"] + nudge_y
    gap = math.sqrt(dx * dx + dy * dy) + 1e-12
    overlap = a["radius"] + b["radius"] - gap
    if overlap > 0:
        dx, dy = dx / gap, dy / gap
        closing = max((b["vx"] - a["vx"]) * dx + (b["vy"] - a["vy"]) * dy, 0.0)
        push = (1 + BOUNCE) / 2 * closing
        if min(a["unstirred_steps"], b["unstirred_steps"]) < PATIENCE:
            push += SHOVE * overlap
        a["vx"], a["vy"] = a["vx"] + push * dx, a["vy"] + push * dy
        b["vx"], b["vy"] = b["vx"] - push * dx, b["vy"] - push * dy
        a["bump"] = max(a["bump"], closing)
    return bool(overlap > 0)


@kernel()
def move(body: np.void, clearance: Grid) -> None:
    """Go on at the body's speed, as far as the walls allow."""
    radius = body["radius"]
    room, away_x, away_y = surroundings(clearance, body["x"], body["y"])
    squeeze = max(radius + CUSHION - room, 0.0) / CUSHION
    push = SPRING * squeeze * body["stirred"]
    if room < radius:
        closing = max(-(body["vx"] * away_x + body["vy"] * away_y), 0.0)
        push += (1 + BOUNCE) * closing
        body["bump"] = max(body["bump"], closing)
    vx, vy = body["vx"] + push * away_x, body["vy"] + push * away_y
    speed = math.sqrt(vx * vx + vy * vy)
    slowest = 0.0 if body["stirred"] else SLOWEST
    scale = min(body["top_speed"] / speed, 1.0) if speed > slowest else 0.0
    vx, vy = vx * scale, vy * scale
    if surroundings(clearance, body["x"] + vx, body["y"] + vy)[0] < min(room, radius - 1):
        vx = vy = 0.0  # a gap too narrow, or a crowd that presses it against a wall
    rows, columns = clearance.shape  # in a pool with no room at all, only this keeps it in
    body["x"], body["vx"] = min(max(body["x"] + vx, 0.0), columns - 1.0), vx
    body["y"], body["vy"] = min(max(body["y"] + vy, 0.0), rows - 1.0), vy
    turn = (math.atan2(vy, vx) - body["heading"] + math.pi) % math.tau - math.pi
    body["heading"] += turn * min(0.6 * speed * scale, 0.07)


@kernel()
def surroundings(clearance: Grid, x: float, y: float) -> tuple[float, float, float]:
    """The room around a point, and the direction in which it grows."""
    u = min(max(int(x), 0), clearance.shape[1] - 2)
    v = min(max(int(y), 0), clearance.shape[0] - 2)
    a, b, c, d = clearance[v, u], clearance[v, u + 1], clearance[v + 1, u], clearance[v + 1, u + 1]
    above, below = a + (b - a) * (x - u), c + (d - c) * (x - u)
    return above + (below - above) * (y - v), b - a + (d - c - b + a) * (y - v), below - above
