"""Round bodies that ride the waves, and bump each other and the walls.

Pushing by the slope fails, as crest and trough cancel. A float is pushed by the waves' energy flux,
−(∂h/∂t)·∇h, which always points the way that they run. The slope only tilts it.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel
from ripples.water.kernels import Grid

FLOAT = np.dtype(
    [(name, np.float64) for name in "x y vx vy heading lift tilt_x tilt_y stirred bump".split()]
)
Floats = NDArray[np.void]

RADIUS = 4.0  # cells
GAIN, DRAG = 4.0, 0.985  # a step
FASTEST = 0.5  # cells a step: slower than the waves, and far too slow to jump a wall
SLOWEST = 1e-3  # below this a float stops
BOUNCE = 0.45  # of its speed
# Waves vanish at a wall, so nothing could fetch a float from there. A cushion eases it off, for as
# long as waves have lately stirred it.
CUSHION, SPRING, MEMORY = 10.0, 0.003, 240  # cells; cells a step each step; steps
STIRRING = 2e-5  # the weakest flux that counts


@kernel(fastmath=True)
def drift(floats: Floats, cur: Grid, prev: Grid, clearance: Grid, margin: int) -> None:
    """Take one step. `clearance` is each visible cell's distance from the nearest wall or edge."""
    for body in floats:
        ride(body, cur, prev, margin)
    bump_each_other(floats)
    for body in floats:
        move(body, clearance)


@kernel(fastmath=True)
def ride(body: np.void, cur: Grid, prev: Grid, margin: int) -> None:
    """Take the push, the height and the slope of the water, averaged under the body."""
    x, y = body["x"] + margin, body["y"] + margin
    area = flux_x = flux_y = lift = tilt_x = tilt_y = 1e-30
    for v in range(max(int(y - RADIUS), 1), min(int(y + RADIUS) + 1, cur.shape[0] - 1)):
        for u in range(max(int(x - RADIUS), 1), min(int(x + RADIUS) + 1, cur.shape[1] - 1)):
            weight = max(1 - ((u - x) ** 2 + (v - y) ** 2) / RADIUS**2, 0.0)
            slope_x = (cur[v, u + 1] - cur[v, u - 1] + prev[v, u + 1] - prev[v, u - 1]) * weight / 4
            slope_y = (cur[v + 1, u] - cur[v - 1, u] + prev[v + 1, u] - prev[v - 1, u]) * weight / 4
            fall = prev[v, u] - cur[v, u]
            flux_x, flux_y = flux_x + fall * slope_x, flux_y + fall * slope_y
            tilt_x, tilt_y = tilt_x + slope_x, tilt_y + slope_y
            area, lift = area + weight, lift + weight * cur[v, u]
    body["vx"] = DRAG * body["vx"] + GAIN * flux_x / area
    body["vy"] = DRAG * body["vy"] + GAIN * flux_y / area
    body["lift"] += 0.2 * (lift / area - body["lift"])
    body["tilt_x"] += 0.2 * (tilt_x / area - body["tilt_x"])
    body["tilt_y"] += 0.2 * (tilt_y / area - body["tilt_y"])
    stirred = math.hypot(flux_x, flux_y) > STIRRING * area
    body["stirred"] = 1.0 if stirred else max(body["stirred"] - 1 / MEMORY, 0.0)
    body["bump"] = 0.0


@kernel(fastmath=True)
def bump_each_other(floats: Floats) -> None:
    """Floats are filed by the square that they are in, so each meets only its neighbours."""
    buckets = 256 + 4 * len(floats)
    last, earlier = np.full(buckets, -1), np.full(len(floats), -1)
    for i in range(len(floats)):
        a = floats[i]
        square = int(a["x"] / (2 * RADIUS)) + 61 * int(a["y"] / (2 * RADIUS)) + 62
        for neighbour in (-62, -61, -60, -1, 0, 1, 60, 61, 62):
            j = last[(square + neighbour) % buckets]
            while j >= 0:
                b = floats[j]
                dx, dy = a["x"] - b["x"] + 1e-6 * (i - j), a["y"] - b["y"]
                gap = math.sqrt(dx * dx + dy * dy) + 1e-12
                if gap < 2 * RADIUS:
                    dx, dy = dx / gap, dy / gap
                    closing = max((b["vx"] - a["vx"]) * dx + (b["vy"] - a["vy"]) * dy, 0.0)
                    push = (1 + BOUNCE) / 2 * closing + 0.0005 * (2 * RADIUS - gap)
                    a["vx"], a["vy"] = a["vx"] + push * dx, a["vy"] + push * dy
                    b["vx"], b["vy"] = b["vx"] - push * dx, b["vy"] - push * dy
                    a["bump"] = max(a["bump"], closing)
                j = earlier[j]
        earlier[i], last[square % buckets] = last[square % buckets], i


@kernel(fastmath=True)
def move(body: np.void, clearance: Grid) -> None:
    room, away_x, away_y = surroundings(clearance, body["x"], body["y"])
    squeeze = max(CUSHION - room, 0.0) / (CUSHION - RADIUS)
    push = SPRING * squeeze * body["stirred"]
    if room < RADIUS:
        closing = max(-(body["vx"] * away_x + body["vy"] * away_y), 0.0)
        push += (1 + BOUNCE) * closing
        body["bump"] = max(body["bump"], closing)
    vx, vy = body["vx"] + push * away_x, body["vy"] + push * away_y
    speed = math.hypot(vx, vy)
    scale = min(FASTEST / speed, 1.0) if speed > SLOWEST * (body["stirred"] == 0) else 0.0
    vx, vy = vx * scale, vy * scale
    if surroundings(clearance, body["x"] + vx, body["y"] + vy)[0] < min(room, RADIUS - 1):
        vx = vy = 0.0  # a gap too narrow, or a crowd that presses it against a wall
    rows, columns = clearance.shape  # in a pool with no room at all, only this keeps it in
    body["x"], body["vx"] = min(max(body["x"] + vx, 0.0), columns - 1.0), vx
    body["y"], body["vy"] = min(max(body["y"] + vy, 0.0), rows - 1.0), vy
    turn = (math.atan2(vy, vx) - body["heading"] + math.pi) % math.tau - math.pi
    body["heading"] += turn * min(0.6 * speed * scale, 0.07)


@kernel(fastmath=True)
def surroundings(clearance: Grid, x: float, y: float) -> tuple[float, float, float]:
    """The room around a point, and the direction in which it grows."""
    u = min(max(int(x), 0), clearance.shape[1] - 2)
    v = min(max(int(y), 0), clearance.shape[0] - 2)
    a, b, c, d = clearance[v, u], clearance[v, u + 1], clearance[v + 1, u], clearance[v + 1, u + 1]
    above, below = a + (b - a) * (x - u), c + (d - c) * (x - u)
    return above + (below - above) * (y - v), b - a + (d - c - b + a) * (y - v), below - above
