"""The solver as anyone would first write it in Numba."""

from numba import njit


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
