"""What is written over the water and takes no clicks: the aim, handles, labels and the legend."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from slimgui import imgui

from ripples.frame import Point
from ripples.hud import Aim, Label
from ripples.palette import RAMPS
from ripples.ui.theme import GLASS, NAVY, PLAYERS, RED, WHITE, YELLOW
from ripples.ui.widgets import card, ink, lettering, units, write, write_outlined

LEGENDS = {"height": ("trough", "crest"), "intensity": ("still", "strong")}
LEGEND = 170  # units wide


def show_aim(aim: Aim, at: Point, scale: float, opacity: float) -> None:
    """The stone at its true size, and a dotted ring as far out as it moves a duck."""
    draw, thickness = imgui.get_background_draw_list(), max(units(2), 1)
    own = WHITE if aim.player is None else PLAYERS[aim.player]
    colour, radius = RED if aim.blocked else own, aim.radius * scale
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
        draw.add_circle_filled((x, y), units(2), ink(own, opacity), 8)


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


def show_bounds(near: Point, far: Point) -> None:
    imgui.get_background_draw_list().add_rect(near, far, ink(NAVY, 0.5), thickness=max(units(1), 1))


def show_handles(points: Sequence[Point]) -> None:
    draw = imgui.get_background_draw_list()
    for point in points:
        draw.add_circle_filled(point, units(7), ink(NAVY))
        draw.add_circle_filled(point, units(5), ink(WHITE))


def show_push(start: Point, end: Point, gap: float) -> None:
    """An arrow from a duck, which starts `gap` pixels out so that it leaves the duck in view."""
    draw, tip = imgui.get_background_draw_list(), complex(*end)
    way = (tip - complex(*start)) / abs(tip - complex(*start))
    tail, barb = complex(*start) + gap * way, units(9) * way
    for colour, thickness in ((ink(NAVY, 0.6), units(6)), (ink(WHITE), units(3))):
        for path in ((tail, tip), (tip - barb * (1 + 0.7j), tip, tip - barb * (1 - 0.7j))):
            points = [(point.real, point.imag) for point in path]
            draw.add_polyline(points, colour, imgui.DrawFlags.NONE, max(thickness, 1))


def show_labels(labels: Sequence[Label], pixel_at: Callable[[Point], Point]) -> None:
    """Plain ones stay put on a pill. A cheer is bare letters that float up and fade."""
    draw = imgui.get_background_draw_list()
    for label in labels:
        (x, y), age = pixel_at(label.at), label.cheer or 0
        opacity, risen = min(3 * (1 - age), 1), 1 - (1 - age) ** 3
        with lettering(0.85 if label.cheer is None else 1.3):
            width, height = imgui.calc_text_size(label.text)
            x, y = round(x - width / 2), round(max(y - height - units(14 + 40 * risen), units(6)))
            if label.cheer is None:
                pad = units(8), units(3)
                pill = (x - pad[0], y - pad[1]), (x + width + pad[0], y + height + pad[1])
                draw.add_rect_filled(*pill, ink(GLASS), height)
                draw.add_text((x, y), ink(WHITE), label.text)
            else:
                write_outlined(label.text, (x, y), YELLOW, 2, opacity)


def show_legend(view: str, corner: Point) -> None:
    with card("legend", corner, (0, 0), solid=False), lettering(0.8):
        left, top = imgui.get_cursor_screen_pos()
        imgui.dummy((units(LEGEND), units(30)))
        left, width = left + units(8), units(LEGEND - 16)
        stops = [ink((*colour, 1)) for colour in RAMPS[view]]
        for number, (low, high) in enumerate(pairwise(stops)):
            near, far = (left + width * edge / (len(stops) - 1) for edge in (number, number + 1))
            corners = (near, top + units(4)), (far, top + units(13))
            imgui.get_window_draw_list().add_rect_filled_multi_color(*corners, low, high, high, low)
        for share, word in ((0, LEGENDS[view][0]), (0.5, view), (1, LEGENDS[view][1])):
            colour = ink(WHITE, 1 if word == view else 0.65)
            write(word, (left + share * width, top + units(15)), (share, 0), colour)
