"""Turns arrays and pictures into walls and shallows, which then behave like any that were drawn."""

import os
from pathlib import Path
from typing import Any, cast

import contourpy
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageFilter

from ripples.errors import UserError, quoted
from ripples.frame import Point, Size
from ripples.render.pool.photo import load_picture
from ripples.scenes.kinds.shallow import SPEEDS, Shallow
from ripples.scenes.kinds.wall import THINNEST, Wall
from ripples.scenes.plan import GRID_SIDES, Plan
from ripples.scenes.tools import tidied
from ripples.water.shapes import Points

TRACED_SIDE = 1440  # pixels across the pool, at which a picture is traced
FINEST = 6  # traced pixels to a cell, at most
LOGO_SHARE = 0.8  # of the pool, which a picture of another shape fills
INK_LEVELS = (24, 100)  # of 255: a difference from the paper is noise below, and always ink above
MOST_TRACED = 200_000  # points of all the outlines, before those that add nothing are dropped

PICTURES = (str, os.PathLike, Image.Image)
Shape = list[Points]  # its outer ring, and then its holes


def grid_of(shapes: dict[str, Any], asked: Size | None) -> Size | None:
    """The grid that the arrays among `walls` and `speed` need, or else the one asked for."""
    for name, values in shapes.items():
        if name == "speed" or not isinstance(values, PICTURES):
            rows, columns = as_cells(name, values).shape
            if asked and asked != (columns, rows):
                raise UserError(f"{name} must have the shape {asked[::-1]}, not {(rows, columns)}")
            asked = columns, rows
    return asked


def traced(plan: Plan, walls: Any = None, speed: Any = None) -> Plan:
    """The plan with these walls and speeds added to its own."""
    new: list[Wall] = []
    if isinstance(walls, PICTURES):
        new = walls_from_picture(walls, plan.water.grid)
    elif walls is not None:
        new = walls_from_mask(as_cells("walls", walls) != 0)
    if new:
        plan = plan.swap(None, new)
    return plan if speed is None else plan.swap(None, [shallow_from(as_cells("speed", speed))])


def as_cells(name: str, values: ArrayLike) -> NDArray[np.float64]:
    """An array with a finite number for each cell of a grid."""
    low, high = GRID_SIDES
    wanted = f"{name} must be an array of (rows, columns) numbers, with {low} to {high} of each"
    try:
        cells = np.asarray(values).astype(np.float64, casting="same_kind")
    except (TypeError, ValueError):
        raise UserError(wanted) from None
    if cells.ndim != 2 or not low <= min(cells.shape) <= max(cells.shape) <= high:
        raise UserError(f"{wanted}, not of shape {cells.shape}")
    if not np.isfinite(cells).all():
        raise UserError(f"{name} holds NaN or infinity")
    return cells


def shallow_from(speeds: NDArray[np.float64]) -> Shallow:
    """One shallow over the whole pool, with a speed for each cell."""
    low, high = SPEEDS
    if not low - 1e-6 <= speeds.min() <= speeds.max() <= high + 1e-6:
        span = f"{speeds.min():g} to {speeds.max():g}"
        raise UserError(f"speed is a share of that in deep water, from {low} to {high}, not {span}")
    bottom, right = (cells - 0.5 for cells in speeds.shape)
    return Shallow(
        polygon=((-0.5, -0.5), (right, -0.5), (right, bottom), (-0.5, bottom)),
        speeds=tuple(map(tuple, speeds.clip(low, high).tolist())),
    )


def walls_from_mask(mask: NDArray[np.bool_]) -> list[Wall]:
    """Walls that cover the true cells, and no others.

    A wall is grown by most of a cell to be watertight. So each outline runs through the centres of
    its outermost cells, and never cuts across a corner towards a wet one.
    """
    halves = mask  # gains a sample between each two, which is true where both are
    for _ in range(2):
        doubled = halves.repeat(2, axis=0)
        halves = (doubled[1:] & doubled[:-1]).T
    # Spread out, so that tidying drops only the points that are exactly in line.
    shapes = [[4 * ring.round() for ring in rings] for rings in outlines(halves, 0.9)]
    return walls_along(shapes, 1 / 8, (0, 0))


def walls_from_picture(source: str | os.PathLike[str] | Image.Image, grid: Size) -> list[Wall]:
    """Smooth walls in the middle of the pool, wherever a picture has ink."""
    if isinstance(source, Image.Image):
        name, picture = "the picture", source.convert("RGBA")
    else:
        name, picture = quoted(source), load_picture(Path(source))
    fits = grid[0] / picture.width, grid[1] / picture.height  # cells to a pixel
    scale = min(fits) * (1 if min(fits) > 0.98 * max(fits) else LOGO_SHARE)
    cell = max(max(grid) / TRACED_SIDE, 1 / FINEST)  # cells to a traced pixel
    width, height = (max(round(side * scale / cell), 2) for side in picture.size)
    # A small picture's own pixels would show as steps, so it is blurred by up to half of one.
    blur = ImageFilter.GaussianBlur(max(scale / cell - 1, 0) / 2)
    ink, level = ink_of(picture.resize((width, height), Image.Resampling.BICUBIC))
    inked = ink.filter(blur).point(lambda amount: 255 * (amount > level))
    shapes = slimmed(inked, THINNEST / cell)
    if not shapes:
        raise UserError(f"{name} has no shapes to make walls of: use dark ones on a light ground")
    left, top = (
        (cells - 1 - cell * (side - 1)) / 2 for cells, side in zip(grid, ink.size, strict=True)
    )
    return walls_along(shapes, cell, (left, top))


def ink_of(picture: Image.Image) -> tuple[Image.Image, float]:
    """How much ink each pixel has, and how much makes a wall.

    Ink is what is opaque in a picture with a transparent ground, and else what differs from the
    paper. That is the colour of the border or of the whole, whichever is lighter.
    """
    pixels = np.asarray(picture.convert("RGBA"), np.int16)
    if (pixels[..., 3] < 128).mean() > 0.02:
        return picture.getchannel("A"), 127.5
    colours = pixels[..., :3]
    border = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    paper = max(np.median(border, axis=0), np.median(colours, axis=(0, 1)), key=sum)
    ink = np.abs(colours - paper).max(axis=2).astype(np.uint8)
    return Image.fromarray(ink), float(np.clip(ink.max() / 2, *INK_LEVELS))


def slimmed(inked: Image.Image, inset: float) -> list[Shape]:
    """The shapes of the ink, less the `inset` pixels by which walls are grown.

    A blurred edge is 84% ink at one standard deviation inside, and 7% at one and a half outside.
    Lines too thin to lose that much are traced as they are, but the tips of corners are not.
    """
    blur = ImageFilter.GaussianBlur(inset)
    blurred = inked.filter(blur)
    core = blurred.point(lambda amount: 255 * (amount > 0.84 * 255))
    away = np.asarray(core.filter(blur)) < 0.07 * 255
    thin = np.asarray(inked.filter(ImageFilter.BoxBlur(1))) * away  # which joins up a hairline
    lines = [shape for shape in outlines(thin, 48) if np.ptp(shape[0], axis=0).max() > 5 * inset]
    return outlines(np.asarray(blurred), 0.84 * 255) + lines


def outlines(values: NDArray[np.generic], level: float) -> list[Shape]:
    """The shapes within which values pass a level."""
    tracer = contourpy.contour_generator(z=values, fill_type="OuterOffset")
    points, offsets = cast(Any, tracer.filled(level, np.inf))
    return [np.split(rings, ends[1:-1]) for rings, ends in zip(points, offsets, strict=True)]


def walls_along(shapes: list[Shape], cell: float, corner: tuple[float, float]) -> list[Wall]:
    """A wall for each shape, whose rings count in steps of `cell` from `corner`."""
    if sum(len(ring) for rings in shapes for ring in rings) > MOST_TRACED:
        raise UserError("there is too much detail to trace: use fewer and plainer shapes")

    def polygon(ring: Points) -> tuple[Point, ...]:
        corners = np.array(tidied(ring.tolist())) * cell + corner
        # The last repeats the first. A wall one cell thick has too few others for a polygon.
        corners = np.resize(corners, (max(len(corners) - 1, 3), 2))
        return tuple((x, y) for x, y in corners.round(2).tolist())

    return [
        Wall(polygon=polygon(outer), holes=tuple(map(polygon, holes))) for outer, *holes in shapes
    ]
