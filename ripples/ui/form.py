"""Buttons and sliders, and what was asked for through them in one frame."""

from contextlib import nullcontext

from slimgui import imgui

from ripples import actions
from ripples.commands import AskNumber, Command, Request
from ripples.frame import Point
from ripples.ui.icons import show_icon
from ripples.ui.theme import FAINT, HOVER, NAVY, WHITE, YELLOW
from ripples.ui.widgets import ink, lettering, shortened, units, write
from ripples.ui_model import Button, Slider

KEYCAPS: dict[Request, str] = {
    **{actions.SetDamping(d): str(key) for key, d in enumerate(actions.DAMPINGS.values(), 1)},
    actions.ToggleRain(): "R", actions.Calm(): "C", actions.NextView(): "V",
    actions.NextLook(): "L", actions.ToggleCamera(): "F", actions.Restart(): "Bksp",
    actions.Undo(): "Ctrl Z", actions.Redo(): "Ctrl Y", actions.Delete(): "Del",
    Command.PAUSE: "Space", Command.STEP: "Dot", Command.PANEL: "H", Command.MENU: "Tab",
    Command.PICTURE: "P", Command.CLIP: "G", Command.SAVE: "Ctrl S", Command.MUTE: "M",
    Command.SAVE_AS: "Ctrl Shift S", Command.FULLSCREEN: "F11", Command.BACK: "Esc",
    Command.COPY: "Ctrl C", Command.PASTE: "Ctrl V", actions.Duplicate(): "Ctrl D",
}  # fmt: skip
SMALLEST_CHIP = 0.6  # of its usual size
VALUE_WIDTH = 84  # units


class Form:
    """`focus` is the request that Enter would make, where arrows move from button to button."""

    def __init__(self, focus: Request | None = None) -> None:
        self.focus = focus
        self.asked: list[Request] = []
        self.spots: dict[Request, Point] = {}  # the middle of each button
        self.named: dict[str, tuple[Point, Point]] = {}  # the corners of each, by its text
        self.hovered: Request | None = None
        self.covered: list[tuple[Point, Point]] = []  # corners and sizes of what takes presses

    def aside(self) -> "Form":
        """The same form, for buttons that the focus does not visit."""
        other = Form()
        other.asked, other.covered, other.named = self.asked, self.covered, self.named
        return other

    def cover(self) -> None:
        """Keep presses on the current card from the water."""
        self.covered.append((imgui.get_window_pos(), imgui.get_window_size()))

    def area(self, request: Request, size: Point, rounding: float) -> tuple[Point, Point]:
        """Something that can be clicked. Returns its corners."""
        if imgui.invisible_button(ascii(request), (max(size[0], 1), max(size[1], 1))):
            self.asked.append(request)
        near, far = item_corners()
        self.spots[request] = (near[0] + far[0]) / 2, (near[1] + far[1]) / 2
        if imgui.is_item_hovered():
            self.hovered = request
        if request == self.focus:
            gap = units(2)
            ring = (near[0] - gap, near[1] - gap), (far[0] + gap, far[1] + gap)
            imgui.get_window_draw_list().add_rect(
                *ring, ink(WHITE), rounding + gap, thickness=max(units(2), 1)
            )
        return near, far

    def chip(self, button: Button, width: float = 0, height: float = 34) -> None:
        """A button that shows its key, and is yellow while it is on. `height` is in units."""
        key, height, gap = KEYCAPS.get(button.request, ""), units(height), units(height / 7)
        cap, text_x, note_x, natural = chip_stops(button, height, gap)
        (left, top), far = self.area(button.request, (round(width or natural), height), height / 2)
        self.named[button.text] = (left, top), far
        hover = HOVER if imgui.is_item_hovered() else FAINT
        fill, letters = (YELLOW, NAVY) if button.on else (hover, WHITE)
        draw, y = imgui.get_window_draw_list(), top + height / 2
        draw.add_rect_filled((left, top), far, ink(fill), height / 2)
        if key:
            corners = (left + gap, top + gap), (left + gap + cap, far[1] - gap)
            draw.add_rect_filled(*corners, ink(letters, 0.16), height / 2)
            write(key, (left + gap + cap / 2, y), (0.5, 0.5), ink(letters))
        else:
            left += (far[0] - left - natural) / 2
        write(button.text, (left + text_x, y), (0, 0.5), ink(letters))
        write(button.note, (left + note_x, y), (0, 0.5), ink(letters, 0.65))

    def rows(self, buttons: list[Button], room: float, height: float = 34) -> None:
        """Chips side by side. To fit a width they shrink, and only then fold into two rows."""
        shrink = min(room / width_of(buttons, height), 1)
        across = len(buttons) if shrink >= SMALLEST_CHIP else (len(buttons) + 1) // 2
        shrink = max(shrink, SMALLEST_CHIP)
        with lettering(0.96 * shrink) if shrink < 1 else nullcontext():
            for number, button in enumerate(buttons):
                if number % across:
                    imgui.same_line()
                self.chip(button, height=height * shrink)

    def slider(self, slider: Slider, width: float, height: float) -> None:
        """A chip that fills from the left, and beside it its value, which can be typed."""
        self._track(slider, width - units(VALUE_WIDTH + 3), units(height))
        imgui.same_line(spacing=units(3))
        if imgui.invisible_button(
            f"{slider.name} {slider.text} value", (units(VALUE_WIDTH), max(units(height), 1))
        ):
            self.asked.append(AskNumber(slider))
        near, far = self.named[f"{slider.text} value"] = item_corners()
        fill = ink(HOVER if imgui.is_item_hovered() else FAINT)
        imgui.get_window_draw_list().add_rect_filled(near, far, fill, units(5))
        middle = (near[0] + far[0]) / 2, (near[1] + far[1]) / 2
        write(shortened(slider.reading, far[0] - near[0]), middle, (0.5, 0.5), ink(WHITE, 0.85))

    def square(self, button: Button, width: float) -> None:
        """An icon with its name beneath."""
        near, far = self.named[button.text] = self.area(
            button.request, (width, units(42)), units(8)
        )
        hover = HOVER if imgui.is_item_hovered() else FAINT
        fill, letters = (YELLOW, NAVY) if button.on else (hover, WHITE)
        imgui.get_window_draw_list().add_rect_filled(near, far, ink(fill), units(8))
        middle = (near[0] + far[0]) / 2
        show_icon(button.icon, (middle, near[1] + units(15)), units(10), ink(letters))
        with lettering(0.65):
            write(button.text, (middle, far[1] - units(8)), (0.5, 0.5), ink(letters))

    def _track(self, slider: Slider, width: float, height: float) -> None:
        span = slider.high - slider.low
        imgui.invisible_button(f"{slider.name} {slider.text}", (max(width, 1), max(height, 1)))
        (left, top), far = item_corners()
        self.named[slider.text] = (left, top), far
        travel = max(width - height, 1)
        if imgui.is_item_active() or imgui.is_item_deactivated():
            share = min(max((imgui.get_mouse_pos()[0] - left - height / 2) / travel, 0), 1)
            if imgui.is_item_activated() or imgui.get_io().mouse_delta[0]:
                self.asked.append(
                    slider.sends(slider.name, slider.low + span * share**slider.curve)
                )
        share = min(max((slider.value - slider.low) / span, 0), 1) ** (1 / slider.curve)
        draw, y = imgui.get_window_draw_list(), top + height / 2
        draw.add_rect_filled((left, top), far, ink(FAINT), height / 2)
        filled = left + height + travel * share, far[1]
        strength = 0.75 if imgui.is_item_hovered() or imgui.is_item_active() else 0.55
        draw.add_rect_filled((left, top), filled, ink((0.1, 0.6, 0.85, strength)), height / 2)
        write(slider.text, (left + units(12), y), (0, 0.5))

    def neighbour(self, across: float, down: float) -> Request | None:
        """The nearest button in a direction from the one in focus."""
        if self.focus not in self.spots:
            return self.focus
        x, y = self.spots[self.focus]
        costs = {
            request: ahead + 2.5 * abs((u - x) * down - (v - y) * across)
            for request, (u, v) in self.spots.items()
            if (ahead := (u - x) * across + (v - y) * down) > 2
        }
        return min(costs, key=costs.__getitem__, default=self.focus)


def item_corners() -> tuple[Point, Point]:
    return imgui.get_item_rect_min(), imgui.get_item_rect_max()


def width_of(buttons: list[Button], height: float = 34) -> float:
    """The natural width of a row of chips that are this many units high."""
    gap = imgui.get_style().item_spacing[0]
    return sum(chip_stops(b, units(height), units(height / 7))[3] + gap for b in buttons) - gap


def chip_stops(button: Button, height: float, gap: float) -> tuple[float, float, float, float]:
    """The width of a chip's key, where its text and its note start, and its natural width."""
    key = KEYCAPS.get(button.request)
    cap = max(height - 2 * gap, imgui.calc_text_size(key)[0] + 3 * gap) if key else 0
    text_x = cap + 2.4 * gap
    note_x = text_x + imgui.calc_text_size(f"{button.text} " if button.note else button.text)[0]
    return cap, text_x, note_x, note_x + imgui.calc_text_size(button.note)[0] + 2.6 * gap
