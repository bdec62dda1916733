"""The compiled loops on either side of the FFT. Every constant is a float32, so they vectorise."""

import numpy as np
from numpy.typing import NDArray

from ripples.compiling import kernel

Singles = NDArray[np.float32]
Halves = NDArray[np.uint16]  # the bits of float16s, which Numba has no type for

ZERO, ONE = np.float32(0), np.float32(1)
FAINT = np.float32(1e-4)  # less foam becomes none, and so never a slow subnormal float
BROKEN = np.float32(0.04)  # a crest this far past breaking makes foam as fast as any
REBIAS = (127 - 15) << 23  # between the exponents of a float32 and a float16


@kernel(nogil=True, fastmath={"contract"}, error_model="numpy")
def evolve(
    waves: Singles, cos: Singles, sin: Singles, k: Singles, chop: np.float32, spectra: Singles
) -> None:
    """Write the four packed spectra of h = P·cos ωt + Q·sin ωt, real and imaginary parts in turn.

    `waves` holds the parts of P and Q, and `k` holds kx, kz and 1/|k|. Each field is real, so one
    complex transform carries two. With λ the choppiness, and u the unit vector along k:

        Dx + i·Dz   = λ·(i·ux − uz)·h        hx + i·hz   = (i·kx − kz)·h
        h + i·Dxz   = (1 − i·λ·kx·uz)·h      Dxx + i·Dzz = −λ·(kx·ux + i·kz·uz)·h
    """
    for i in range(cos.size):
        re = waves[0, i] * cos[i] + waves[2, i] * sin[i]
        im = waves[1, i] * cos[i] + waves[3, i] * sin[i]
        kx, kz = k[0, i], k[1, i]
        ux, uz = chop * k[2, i] * kx, chop * k[2, i] * kz
        spectra[0, 2 * i], spectra[0, 2 * i + 1] = -uz * re - ux * im, ux * re - uz * im
        spectra[1, 2 * i], spectra[1, 2 * i + 1] = re + kx * uz * im, im - kx * uz * re
        spectra[2, 2 * i], spectra[2, 2 * i + 1] = -kz * re - kx * im, kx * re - kz * im
        spectra[3, 2 * i] = kz * uz * im - kx * ux * re
        spectra[3, 2 * i + 1] = -kz * uz * re - kx * ux * im


@kernel(inline="always")
def to_half(value: np.float32) -> np.uint16:
    """Round to a float16, ten times as fast as NumPy does. Anything under 2⁻¹⁴ becomes 0."""
    bits = np.float32(value).view(np.int32)
    size = np.int32((bits & 0x7FFFFFFF) - REBIAS + 0x1000) >> 13
    return np.uint16(size | (bits >> 16 & 0x8000) if size >= 0x400 else 0)


@kernel(inline="always")
def from_half(bits: np.uint16) -> np.float32:
    """The value of a float16 that `to_half` made."""
    wide = ((bits & 0x7FFF) << 13) + REBIAS | (bits & 0x8000) << 16
    return np.uint32(wide if bits else 0).view(np.float32)


@kernel(nogil=True)
def widen(halves: Halves, singles: Singles) -> None:
    """Convert a flat array of float16s, many times as fast as NumPy does."""
    for i in range(halves.size):
        singles[i] = from_half(halves[i])


@kernel(nogil=True, fastmath={"contract"})
def pack(
    fields: Singles,
    foam: Singles,
    breaking: np.float32,
    kept: np.float32,
    gain: np.float32,
    displacement: Halves,
    derivatives: Halves,
) -> None:
    """Grow the foam, and interleave the transforms' fields as the texels of two textures.

    J = (1 + Dxx)·(1 + Dzz) − Dxz², and foam ← kept·foam + gain·clamp(breaking − J, 0, BROKEN)
    """
    sideways, upwards, slopes, stretches = fields[0], fields[1], fields[2], fields[3]
    for i in range(foam.size):
        shear = upwards[2 * i + 1]
        jacobian = (ONE + stretches[2 * i]) * (ONE + stretches[2 * i + 1]) - shear * shear
        grown = kept * foam[i] + gain * min(max(breaking - jacobian, ZERO), BROKEN)
        foam[i] = grown if grown > FAINT else ZERO
    for i in range(foam.size):
        displacement[4 * i] = to_half(sideways[2 * i])
        displacement[4 * i + 1] = to_half(upwards[2 * i])
        displacement[4 * i + 2] = to_half(sideways[2 * i + 1])
        displacement[4 * i + 3] = to_half(min(foam[i], ONE))
    for i in range(foam.size):
        derivatives[4 * i] = to_half(slopes[2 * i])
        derivatives[4 * i + 1] = to_half(slopes[2 * i + 1])
        derivatives[4 * i + 2] = to_half(stretches[2 * i])
        derivatives[4 * i + 3] = to_half(stretches[2 * i + 1])


@kernel(error_model="numpy")
def sample(
    displacement: Halves, tiles: NDArray[np.float64], points: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Each cascade's displacement at each x and z, filtered as a GPU would: (points, tiles, 3)."""
    side = displacement.shape[1]  # a power of two
    found = np.empty((len(points), len(tiles), 3))
    for layer in range(len(tiles)):
        texels = displacement[layer]
        for point in range(len(points)):
            x, z = points[point, 0] / tiles[layer], points[point, 1] / tiles[layer]
            x, z = (x - np.floor(x)) * side, (z - np.floor(z)) * side
            u, v = x - int(x), z - int(z)
            left, right = int(x) & (side - 1), (int(x) + 1) & (side - 1)
            near, far = int(z) & (side - 1), (int(z) + 1) & (side - 1)
            for axis in range(3):
                a, b = from_half(texels[near, left, axis]), from_half(texels[near, right, axis])
                c, d = from_half(texels[far, left, axis]), from_half(texels[far, right, axis])
                found[point, layer, axis] = (a + u * (b - a)) * (1 - v) + (c + u * (d - c)) * v
    return found
