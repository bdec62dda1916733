"""The chips, the panel of keys, the hint and messages: what shows, and when."""

from slimgui import imgui

from ripples.actions import Press, Request, ResizeStone
from ripples.frame import Frame, Point, Size
from ripples.ui.buttons import Button, bar_buttons, panel_buttons
from ripples.ui.fade import Fade
from ripples.ui.theme import NAVY, WHITE, apply_theme, load_fonts
from ripples.ui.widgets import card, chip, ink, label, units

HINT = "Click or drag to drop stones"
PAUSED = "Paused. Press Space to play"
FIRST_SHOWN, AWAKE, MESSAGE_SHOWN, STONE_SHOWN = 6.0, 2.0, 4.0, 0.8  # seconds
SMALLEST = (700, 360)  # units that the controls need; in a smaller window they shrink
SETTLE_FRAMES = 4  # ImGui takes one pointer event a frame, and sizes a card a frame late
NOWHERE = (-1e9, -1e9)


class Controls:
    def __init__(self) -> None:
        imgui.set_current_context(imgui.create_context())
        imgui.set_nanobind_leak_warnings(False)
        self._io = imgui.get_io()
        self._io.ini_filename = None
        self._io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_TEXTURES
        load_fonts()
        self.panel_open = False
        self.message = ""
        self._chips, self._hint = Fade(FIRST_SHOWN), Fade(FIRST_SHOWN)
        self._message, self._stone = Fade(), Fade()
        self._fades = self._chips, self._hint, self._message, self._stone
        self._newcomer = True  # has dropped no stone yet
        self._pointer: Point | None = None
        self._cards: list[tuple[Point, Point]] = []  # corners and sizes of those that take clicks
        self._unsettled = SETTLE_FRAMES

    @property
    def busy(self) -> bool:
        """Whether the controls would look different if drawn again."""
        return self._unsettled > 0 or any(fade.changing for fade in self._fades)

    def cover(self, pixel: Point) -> bool:
        """Whether a press here belongs to the controls. Those that have faded take nothing."""
        x, y = pixel
        return self._chips.visible and any(
            0 <= x - left < width and 0 <= y - top < height
            for (left, top), (width, height) in self._cards
        )

    def wake(self) -> None:
        self._unsettled = SETTLE_FRAMES
        self._chips.show(AWAKE)
        if self._newcomer:
            self._hint.show(AWAKE)

    def point(self, pixel: Point | None) -> None:
        self._pointer = pixel
        self._io.add_mouse_pos_event(*(pixel or NOWHERE))

    def hold(self, down: bool) -> None:
        self._unsettled += 2
        self._io.add_mouse_button_event(0, down)

    def say(self, message: str) -> None:
        self.message = message.encode(errors="replace").decode()  # a path need not be Unicode
        self._message.show(MESSAGE_SHOWN)

    def notice(self, request: Request) -> None:
        """React to what the player did."""
        if isinstance(request, Press):
            self._newcomer, self._hint.remaining = False, 0.0
        elif isinstance(request, ResizeStone):
            self._stone.show(STONE_SHOWN)

    def advance(self, seconds: float) -> None:
        if self.panel_open or (self._pointer and self.cover(self._pointer)):
            self._chips.show(AWAKE)
        for fade in self._fades:
            self._unsettled = max(self._unsettled, int(fade.changing))
            fade.advance(seconds)

    def lay_out(
        self, frame: Frame, paused: bool, pixels: Size, density: float, cell: float
    ) -> list[Request]:
        """Build this frame's triangles, at `cell` pixels to a cell. Returns what was clicked."""
        width, height = pixels
        wanted = max(density, min(width / 1280, height / 720))
        apply_theme(max(min(wanted, width / SMALLEST[0], height / SMALLEST[1]), 0.3))
        self._io.display_size = pixels
        self._unsettled = max(self._unsettled - 1, 0)
        imgui.new_frame()
        clicked = self._buttons(frame, paused, (width // 2, height - units(22)))
        self._notices(paused, (width // 2, units(26)))
        self._stone_outline(frame.stone_radius * cell, (width / 2, height / 4))
        imgui.render()
        return clicked

    def _buttons(self, frame: Frame, paused: bool, foot: Point) -> list[Request]:
        if not self._chips.visible:
            return []
        self._cards = []
        with card("bar", foot, (0.5, 1), max(self._chips.opacity, 0.01)):
            label("Rings:")
            imgui.same_line()
            buttons = bar_buttons(frame, self.panel_open)
            clicked = self._fill_card(buttons, columns=len(buttons))
        if self.panel_open:
            with card("panel", (foot[0], foot[1] - units(56)), (0.5, 1), 1.0):
                clicked += self._fill_card(panel_buttons(paused), columns=2, width=265)
        return clicked

    def _fill_card(self, buttons: list[Button], columns: int, width: float = 0) -> list[Request]:
        self._cards.append((imgui.get_window_pos(), imgui.get_window_size()))
        clicked = []
        for number, button in enumerate(buttons):
            if number % columns:
                imgui.same_line()
            if chip(button.key, button.text, button.note, button.on, width):
                clicked.append(button.request)
        return clicked

    def _notices(self, paused: bool, head: Point) -> None:
        """Show the most pressing of a message, the pause and the hint."""
        for text, opacity in (
            (self.message, self._message.opacity),
            (PAUSED, self._chips.opacity * paused),
            (HINT, self._hint.opacity),
        ):
            if opacity:
                with card("notice", head, (0.5, 0), opacity, solid=False):
                    label(text)
                return

    def _stone_outline(self, radius: float, aside: Point) -> None:
        """The stone at its true size, under the pointer unless that is on the controls."""
        if opacity := self._stone.opacity:
            at = self._pointer if self._pointer and not self.cover(self._pointer) else aside
            draw = imgui.get_foreground_draw_list()
            draw.add_circle_filled(at, radius, ink(NAVY, 0.3 * opacity))
            draw.add_circle(at, radius, ink(WHITE, opacity), thickness=max(units(2), 1))
