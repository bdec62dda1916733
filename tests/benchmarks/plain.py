"""The solver as anyone would first write it in Numba."""

from numba import float32, njit


@njit(cache=True)
def classic(cur, prev, steps, courant2, damping):
    for _ in range(steps):
        for y in range(1, cur.shape[0] - 1):
            for x in range(1, cur.shape[1] - 1):
                axis = cur[y - 1, x] + cur[y + 1, x] + cur[y, x - 1] + cur[y, x + 1]
                laplacian = axis - 4 * cur[y, x]
                prev[y, x] = (2 * cur[y, x] - prev[y, x] + courant2 * laplacian) * damping
        cur, prev = prev, cur


@njit(cache=True)
def rounded(cur, prev, steps, courant2, damping):
    for _ in range(steps):
        for y in range(1, cur.shape[0] - 1):
            for x in range(1, cur.shape[1] - 1):
                axis = cur[y - 1, x] + cur[y + 1, x] + cur[y, x - 1] + cur[y, x + 1]
                above = cur[y - 1, x - 1] + cur[y - 1, x + 1]
                below = cur[y + 1, x - 1] + cur[y + 1, x + 1]
                laplacian = (4 * axis + above + below - 20 * cur[y, x]) * (1 / 6)
                prev[y, x] = (2 * cur[y, x] - prev[y, x] + courant2 * laplacian) * damping
        cur, prev = prev, cur


@njit(cache=True)
def in_a_tank(cur, prev, wall, speed, friction, steps, courant2, damping):
    for _ in range(steps):
        for y in range(1, cur.shape[0] - 1):
            for x in range(1, cur.shape[1] - 1):
                axis = cur[y - 1, x] + cur[y + 1, x] + cur[y, x - 1] + cur[y, x + 1]
                above = cur[y - 1, x - 1] + cur[y - 1, x + 1]
                below = cur[y + 1, x - 1] + cur[y + 1, x + 1]
                laplacian = (4 * axis + above + below - 20 * cur[y, x]) * (1 / 6)
                pull, s = courant2 * speed[y, x] ** 2 * laplacian, friction[y, x]
                height = (2 * cur[y, x] - (1 - s) * prev[y, x] + pull) / (1 + s) * damping
                prev[y, x] = 0.0 if wall[y, x] else height
        cur, prev = prev, cur


# Checking each division for zero keeps that loop from vectorising.
in_a_tank_unchecked = njit(error_model="numpy")(in_a_tank.py_func)


@njit(error_model="numpy")
def mean(a, b):
    return (a + a) * b / (a + b + float32(1e-20))


@njit(cache=True, error_model="numpy")
def shallow(cur, prev, depth, give, steps, courant2, fade):
    """Shallow water, with the harmonic mean of two cells' depths on each link."""
    for _ in range(steps):
        for y in range(1, cur.shape[0] - 1):
            for x in range(1, cur.shape[1] - 1):
                here, d = cur[y, x], depth[y, x]
                axis = mean(d, depth[y, x - 1]) * (cur[y, x - 1] - here)
                axis += mean(d, depth[y, x + 1]) * (cur[y, x + 1] - here)
                axis += mean(d, depth[y - 1, x]) * (cur[y - 1, x] - here)
                axis += mean(d, depth[y + 1, x]) * (cur[y + 1, x] - here)
                corners = mean(d, depth[y - 1, x - 1]) * (cur[y - 1, x - 1] - here)
                corners += mean(d, depth[y - 1, x + 1]) * (cur[y - 1, x + 1] - here)
                corners += mean(d, depth[y + 1, x - 1]) * (cur[y + 1, x - 1] - here)
                corners += mean(d, depth[y + 1, x + 1]) * (cur[y + 1, x + 1] - here)
                flow = (4 * axis + corners) * (1 / 6)
                prev[y, x] = fade * give[y, x] * (2 * here - fade * prev[y, x] + courant2 * flow)
        cur, prev = prev, cur


@njit(cache=True, error_model="numpy")
def shallow_linked(cur, prev, sideways, down, squares, give, steps, _courant2, fade):
    """The same, but given the links that the tank has worked out beforehand."""
    for _ in range(steps):
        for y in range(1, cur.shape[0] - 1):
            for x in range(1, cur.shape[1] - 1):
                h = cur[y, x]
                pull = sideways[y, x - 1] * (cur[y, x - 1] - h) + sideways[y, x] * (
                    cur[y, x + 1] - h
                )
                pull += down[y - 1, x] * (cur[y - 1, x] - h) + down[y, x] * (cur[y + 1, x] - h)
                pull += squares[y - 1, x - 1] * (cur[y - 1, x - 1] - h)
                pull += squares[y - 1, x] * (cur[y - 1, x + 1] - h)
                pull += squares[y, x - 1] * (cur[y + 1, x - 1] - h)
                pull += squares[y, x] * (cur[y + 1, x + 1] - h)
                prev[y, x] = fade * give[y, x] * (2 * h - fade * prev[y, x] + pull)
        cur, prev = prev, cur
