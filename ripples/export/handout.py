"""A picture for a handout: the water with its rulers, graphs and legend, in colours that print."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from ripples.export.caption import font
from ripples.frame import Frame, Point, Table
from ripples.hud import Hud
from ripples.palette import PROBES, Rgb, to_bytes
from ripples.plotting import plot

SIDE, MARGIN, LETTERS = 1800, 60, 34  # pixels: the pool's longer side, round it, and of text
GRAPH_HEIGHT, GRAPHS_ACROSS = 400, 2
BLACK: Rgb = (0.0, 0.0, 0.0)
# Still water is white, which saves ink. Troughs are darker than crests, so grey copies read too.
RAMPS = {
    "height": ((0.05, 0.2, 0.55), (0.5, 0.66, 0.86), (1, 1, 1), (1, 0.86, 0.6), (0.95, 0.6, 0.15)),
    "intensity": (
        (1, 1, 1),
        (0.72, 0.82, 0.92),
        (0.35, 0.55, 0.8),
        (0.12, 0.25, 0.58),
        (0, 0, 0.2),
    ),
}


class PaperPen:
    letters: float = LETTERS
    plain = BLACK

    def __init__(self, page: Image.Image) -> None:
        self.draw = ImageDraw.Draw(page)

    def line(self, points: Sequence[Point] | np.ndarray, colour: Rgb, faint: bool = False) -> None:
        paint = (200, 200, 200) if faint else to_bytes(colour)
        self.draw.line(np.ravel(points).tolist(), paint, 2 if faint else 4, "curve")

    def text(self, text: str, at: Point, pivot: Point, colour: Rgb) -> None:
        anchor = "lmr"[round(2 * pivot[0])] + "amd"[round(2 * pivot[1])]
        letters, line = font(round(0.85 * LETTERS)), " ".join(text.split())
        self.draw.text(
            at, line, to_bytes(colour), letters, anchor, stroke_width=4, stroke_fill="white"
        )


def handout(title: str, frame: Frame, hud: Hud) -> Image.Image:
    scale = SIDE / max(frame.grid)
    width, height = (max(round(cells * scale), 1) for cells in frame.grid)
    left, top = MARGIN + (SIDE - width) // 2, MARGIN + 2 * LETTERS
    foot = top + height + 4 * LETTERS
    rows = -(-len(hud.graphs) // GRAPHS_ACROSS)
    page = Image.new("RGB", (SIDE + 2 * MARGIN, foot + rows * GRAPH_HEIGHT + MARGIN), "white")
    pen, view = PaperPen(page), "intensity" if frame.view == "intensity" else "height"
    pen.draw.text((MARGIN, MARGIN), " ".join(title.split())[:60], "black", font(48), "lm")
    pen.text(hud.status, (MARGIN + SIDE, MARGIN), (1, 0.5), BLACK)

    values = (
        frame.intensity if view == "intensity" and frame.intensity is not None else frame.heights
    )
    highest = max(float(np.quantile(np.abs(values), 0.97)), 1e-6)
    lowest = -highest if view == "height" else 0.0
    pool = painted((enlarged(values, (width, height)) - lowest) / (highest - lowest), view)
    if "ledge" in frame.layers:
        pool[np.abs(enlarged(frame.layers["ledge"], (width, height))) < 1.5 / scale] = 90
    if "wall" in frame.layers:
        pool[enlarged(frame.layers["wall"], (width, height)) < 0] = 40
    picture = Image.fromarray(pool)
    draw_marks(PaperPen(picture), frame, hud, scale)
    page.paste(picture, (left, top))
    pen.draw.rectangle((left, top, left + width, top + height), outline="black", width=2)

    bar = top + height + LETTERS
    page.paste(
        Image.fromarray(painted(np.tile(np.linspace(0, 1, 600), (30, 1)), view)),
        (MARGIN + 600, bar),
    )
    for x, text in ((600, f"{lowest:.2g}"), (900, view), (1200, f"{highest:.2g}")):
        pen.text(text, (MARGIN + x, bar + 36), (0.5, 0), BLACK)
    for number, graph in enumerate(hud.graphs):
        (row, column), across = divmod(number, GRAPHS_ACROSS), SIDE / GRAPHS_ACROSS
        corner = MARGIN + column * across, foot + row * GRAPH_HEIGHT
        plot(pen, graph, corner, (across, GRAPH_HEIGHT - LETTERS), inked(graph.colour))
    return page


def draw_marks(pen: PaperPen, frame: Frame, hud: Hud, scale: float) -> None:
    """Draw the sources, the rulers with their lengths, and the probes with their numbers."""
    for kind, colour in (("source", (0.75, 0.1, 0.1)), ("ruler", BLACK), ("probe", BLACK)):
        for number, row in enumerate(frame.strokes.get(kind, np.zeros((0, 4))), 1):
            start, end = ((row[:4].reshape(2, 2) + 0.5) * scale).tolist()
            pen.line([start, end], colour)
            for point in (start, end) if kind != "source" or start == end else ():
                pen.draw.circle(point, 9, to_bytes(colour), "white", 2)
            if kind == "probe":
                pen.text(str(number), (start[0], start[1] - 12), (0.5, 1), inked(number - 1))
    for label in hud.labels:
        x, y = ((place + 0.5) * scale for place in label.at)
        pen.text(label.text, (x, y - 12), (0.5, 1), BLACK)


def inked(probe: int | None) -> Rgb:
    """A probe's colour, dark enough for white paper."""
    red, green, blue = BLACK if probe is None else PROBES[probe % len(PROBES)]
    return 0.6 * red, 0.6 * green, 0.6 * blue


def enlarged(values: Table, size: tuple[int, int]) -> Table:
    return np.asarray(
        Image.fromarray(np.ascontiguousarray(values)).resize(size, Image.Resampling.BICUBIC)
    )


def painted(shares: np.ndarray, view: str) -> np.ndarray:
    """Colour values from 0 to 1 by a view's ramp."""
    stops = np.linspace(0, 1, len(RAMPS[view]))
    channels = [np.interp(shares, stops, channel) for channel in np.transpose(RAMPS[view])]
    return np.asarray(255 * np.stack(channels, axis=-1), np.uint8)
