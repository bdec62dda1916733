"""What is written over the water and takes no clicks: the aim, labels, traces and the legend."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from slimgui import imgui

from ripples.frame import Point
from ripples.hud import Aim, Label, Trace
from ripples.palette import PROBES, RAMPS
from ripples.ui.theme import GLASS, NAVY, PLAYERS, RED, WHITE, YELLOW
from ripples.ui.widgets import card, ink, lettering, shortened, units, write

LEGENDS = {"height": ("trough", "crest"), "intensity": ("still", "strong")}
GAUGE = 170  # units wide
FLATTEST = 0.02  # traces are magnified no further than makes this fill their height


def show_aim(aim: Aim, at: Point, scale: float, opacity: float) -> None:
    """The stone at its true size, and a dotted ring as far out as it moves a duck."""
    draw, thickness = imgui.get_background_draw_list(), max(units(2), 1)
    colour, radius = RED if aim.blocked else WHITE, aim.radius * scale
    draw.add_circle_filled(at, radius, ink(NAVY, 0.3 * opacity))
    draw.add_circle(at, radius, ink(colour, opacity), thickness=thickness)
    if aim.blocked:
        (x, y), arm = at, 0.7 * radius
        draw.add_line((x - arm, y + arm), (x + arm, y - arm), ink(RED), thickness)
        return
    dots = round(aim.reach / 1.2)
    for turn in (math.tau * dot / dots for dot in range(dots)):
        x, y = (
            at[0] + aim.reach * scale * math.cos(turn),
            at[1] + aim.reach * scale * math.sin(turn),
        )
        draw.add_circle_filled((x, y), units(3.5), ink(NAVY, 0.5 * opacity), 8)
        draw.add_circle_filled((x, y), units(2), ink(WHITE, opacity), 8)


def show_cursor(at: Point, player: int) -> None:
    """The pointer of a keyboard or a controller."""
    draw = imgui.get_foreground_draw_list()
    draw.add_circle_filled(at, units(7), ink(NAVY))
    draw.add_circle_filled(at, units(5), ink(PLAYERS[player]))


def show_outline(points: Sequence[Point]) -> None:
    draw, thickness = imgui.get_background_draw_list(), max(units(1.5), 1)
    if len(points) == 1:
        draw.add_circle(points[0], units(14), ink(YELLOW), thickness=thickness)
    else:
        draw.add_polyline(points, ink(YELLOW), imgui.DrawFlags.NONE, thickness)


def show_labels(labels: Sequence[Label], pixel_at: Callable[[Point], Point]) -> None:
    """Plain ones stay put. A cheer floats up from a burst of sparks, and fades."""
    draw = imgui.get_background_draw_list()
    for label in labels:
        (x, y), age = pixel_at(label.at), label.cheer or 0
        opacity, burst = min(3 * (1 - age), 1), 1 - (1 - age) ** 3
        for spark in range(0 if label.cheer is None else 14):
            out, turn = units(30 + (45 + 14 * (spark % 3)) * burst), math.tau * spark / 14
            at = x + out * math.cos(turn), y + out * math.sin(turn)
            draw.add_circle_filled(at, units(5) * (1 - age), ink((YELLOW, WHITE)[spark % 2]))
        with lettering(0.85 if label.cheer is None else 1.3):
            width, height = imgui.calc_text_size(label.text)
            x, y = round(x - width / 2), round(max(y - height - units(14 + 50 * burst), units(6)))
            pad = units(8), units(3)
            pill = (x - pad[0], y - pad[1]), (x + width + pad[0], y + height + pad[1])
            draw.add_rect_filled(*pill, ink(GLASS, opacity), height)
            draw.add_text(
                (x, y), ink(WHITE if label.cheer is None else YELLOW, opacity), label.text
            )


def show_gauges(traces: Sequence[Trace], legend: str, corner: Point, pointer: Point | None) -> None:
    """All the traces share one scale, so that they can be compared. A pointer sees through them."""
    x, y = pointer or (0, 0)
    over = 0 < corner[0] - x < units(GAUGE + 14) and 0 < y - corner[1] < units(
        22 + 52 * len(traces) + 34 * bool(legend)
    )
    with card("gauges", corner, (1, 0), 0.25 if over else 1, solid=False), lettering(0.8):
        tallest = max([FLATTEST, *(float(np.abs(trace.heights).max()) for trace in traces)])
        for number, trace in enumerate(traces):
            left, top, width = strip(48)
            colour = ink((*PROBES[number], 1))
            write(
                shortened(trace.name or f"probe {number + 1}", 0.7 * width),
                (left, top),
                colour=colour,
            )
            write(
                f"±{np.abs(trace.heights).max():.2f}", (left + width, top), (1, 0), ink(WHITE, 0.7)
            )
            xs = np.linspace(left, left + width, len(trace.heights))
            line = np.column_stack([xs, top + units(31) - units(15) * trace.heights / tallest])
            imgui.get_window_draw_list().add_polyline(
                line.astype(np.float32), colour, imgui.DrawFlags.NONE, max(units(1.4), 1)
            )
        if legend:
            show_legend(legend)


def show_legend(view: str) -> None:
    left, top, width = strip(30)
    stops = [ink((*colour, 1)) for colour in RAMPS[view]]
    for number, (low, high) in enumerate(pairwise(stops)):
        near, far = (left + width * edge / (len(stops) - 1) for edge in (number, number + 1))
        corners = (near, top + units(3)), (far, top + units(12))
        imgui.get_window_draw_list().add_rect_filled_multi_color(*corners, low, high, high, low)
    for share, word in ((0, LEGENDS[view][0]), (0.5, view), (1, LEGENDS[view][1])):
        colour = ink(WHITE, 1 if word == view else 0.65)
        write(word, (left + share * width, top + units(14)), (share, 0), colour)


def strip(height: float) -> tuple[float, float, float]:
    """Make room for a gauge, and return its left, top and width."""
    left, top = imgui.get_cursor_screen_pos()
    imgui.dummy((units(GAUGE), units(height)))
    return left + units(8), top + units(2), units(GAUGE - 16)
