"""The tools' icons, as a few strokes each in a square from -10 to 10, with y down.

`L` is a line through some points, `O` a circle and `D` a disc, each of x, y and a radius.
"""

from slimgui import imgui

from ripples.frame import Point

ICONS = {
    "stone": "D 0 0 3; O 0 0 6.5; O 0 0 10",
    "move": "L -10 0 10 0; L 0 -10 0 10; L -7 -3 -10 0 -7 3; L 7 -3 10 0 7 3; L -3 -7 0 -10 3 -7;"
    "L -3 7 0 10 3 7",
    "erase": "L -9 3 2 -8 9 -1 0 8 -4 8 -9 3; L -5 -1 2 6; L 0 8 9 8",
    "wall": "L -10 6 -7 -2 -3 -5 0 -2 3 4 7 4 10 -6",
    "straight": "L -8 8 8 -8; D -8 8 2; D 8 -8 2",
    "round": "D 0 0 7",
    "ring": "O 0 0 8; O 0 0 7",
    "oval": "L -10 0 -8 -4 -3 -6 3 -6 8 -4 10 0 8 4 3 6 -3 6 -8 4 -10 0",
    "shore": "L -10 -8 10 -8 10 8 -10 8 -10 -8; L -6 0 -3 -4 2 -3 6 -4 6 2 1 4 -4 4 -6 0",
    "slits": "L 0 -10 0 -6; L 0 -2 0 2; L 0 6 0 10; L 4 -7 6 -4 4 -1; L 4 1 6 4 4 7",
    "shallow": "L -10 -6 -5 -8 0 -6 5 -8 10 -6; L -10 8 -3 8 2 0 10 0",
    "source": "D -7 0 2.5; L -2 -5 0 0 -2 5; L 3 -8 5 -3 5 3 3 8; L 8 -9 10 -3 10 3 8 9",
    "drip": "O 0 0 9; L 0 -5 0 0 4 3",
    "probe": "L -10 0 -7 -7 -4 -7 0 7 3 7 6 0; D 8 0 2.5",
    "ruler": "L -10 -4 10 -4 10 4 -10 4 -10 -4; L -5 -4 -5 0; L 0 -4 0 1; L 5 -4 5 0",
    "duck": "D -2 4 5.5; D -6 3 3; D 3 -4 4; L 6 -4 10 -3",
    "nest": "L -10 -1 -7 6 0 8 7 6 10 -1 -10 -1; L -8 3 8 3; D -3 -4 3; D 3 -4 3",
    "drain": "L 0 0 2 -1 2 2 -1 4 -4 1 -3 -4 2 -6 7 -2 6 5 0 9 -7 6 -9 -1",
    "lily": "L 0 0 9 -4 4 -8 -3 -9 -9 -3 -8 5 -2 9 5 8 9 2 0 0",
    "bell": "L -8 6 -6 2 -5 -5 0 -8 5 -5 6 2 8 6 -8 6; D 0 8 2",
    "gate": "L -8 -8 -8 8; L 8 -8 8 8; L -8 -4 8 -4; L -8 4 8 4; L -8 4 8 -4",
    "swan": "D -3 5 5; D -7 4 3; L 1 6 5 3 2 -4 4 -8 7 -8 10 -5",
    "ball": "O 0 0 9; L 0 -9 -3 -3 -3 3 0 9; L 0 -9 4 -3 4 3 0 9",
    "goal": "L -9 8 -9 -6 9 -6 9 8; L -3 -6 -3 3; L 3 -6 3 3; L -9 -1 9 -1",
}
PLAIN = "O 0 0 8; L -4 0 4 0; L 0 -4 0 4"  # for a tool that has none of its own


def show_icon(name: str, centre: Point, radius: float, colour: int) -> None:
    draw, scale = imgui.get_window_draw_list(), radius / 10
    thickness = max(1.7 * scale, 1)
    for stroke in ICONS.get(name, PLAIN).split(";"):
        kind, *words = stroke.split()
        numbers = [scale * float(word) for word in words]
        pairs = zip(numbers[::2], numbers[1::2], strict=False)
        points = [(centre[0] + x, centre[1] + y) for x, y in pairs]
        if kind == "L":
            draw.add_polyline(points, colour, imgui.DrawFlags.NONE, thickness)
        elif kind == "O":
            draw.add_circle(points[0], numbers[2], colour, thickness=thickness)
        else:
            draw.add_circle_filled(points[0], numbers[2], colour)
