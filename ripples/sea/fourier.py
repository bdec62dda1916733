"""The inverse FFT down the columns of a spectrum.

NumPy copies a few columns out at a time. This works on whole rows where they lie, which vectorises
well and is about twice as fast. It is Cooley and Tukey's algorithm, in radix 4.
"""

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel

Complexes = NDArray[np.complex64]

SIDE = 4**4  # texels along a cascade
ROOTS = np.exp(2j * np.pi * np.arange(SIDE) / SIDE).astype(np.complex64)  # of unity
REVERSED = np.arange(SIDE).reshape(4, 4, 4, 4).T.ravel()  # each number's base-4 digits, backwards


@kernel(nogil=True)
def sum_columns(spectrum: Complexes, into: Complexes) -> None:
    """into[z] = Σ spectrum[k]·e^(2πi·k·z/SIDE), for k from −reach to reach.

    `spectrum` holds those 2·reach + 1 rows with the negative ones last, as Python indexes them.
    """
    reach, zeros = len(spectrum) // 2, np.zeros(SIDE, np.complex64)
    for k in range(-SIDE // 2, SIDE // 2):
        source, row = spectrum[k] if abs(k) <= reach else zeros, into[REVERSED[k]]
        for x in range(row.size):
            row[x] = source[x]
    for span in (1, 4, 16, 64):
        for first in range(0, SIDE, 4 * span):
            for z in range(first, first + span):
                # Numba vectorises the butterfly only if it is handed the rows themselves.
                p, q, r, s = into[z], into[z + span], into[z + 2 * span], into[z + 3 * span]
                _butterfly(p, q, r, s, (z - first) * SIDE // (4 * span))


@kernel(nogil=True, fastmath={"contract"})
def _butterfly(p: Complexes, q: Complexes, r: Complexes, s: Complexes, turn: int) -> None:
    """Multiply four rows by powers of a root, and replace them by their four-point transform."""
    u, v, w = ROOTS[turn], ROOTS[2 * turn], ROOTS[3 * turn]
    for x in range(p.size):
        a, b, c, d = p[x], u * q[x], v * r[x], w * s[x]
        turned = np.complex64(complex(d.imag - b.imag, b.real - d.real))  # i·(b − d)
        p[x], q[x] = (a + c) + (b + d), (a - c) + turned
        r[x], s[x] = (a + c) - (b + d), (a - c) - turned
