"""The controls' pointer, their fading, and the pieces that screens lay out afresh in each frame."""

from collections.abc import Sequence

from slimgui import imgui

from ripples.actions import Press, ResizeStone, SetDamping
from ripples.commands import Command, Request
from ripples.errors import printable
from ripples.frame import Point, Size
from ripples.hud import Hud
from ripples.layout import Layout
from ripples.ui import panel, readouts, scoreboard
from ripples.ui.fade import Fade
from ripples.ui.form import Form, width_of
from ripples.ui.graphs import Graphs
from ripples.ui.theme import STRIP, apply_theme, load_fonts
from ripples.ui.widgets import card, label, lettering, units
from ripples.ui_model import Button, Section

PAUSED = "Paused. Press Space to play"
FIRST_SHOWN, AWAKE, STONE_SHOWN, OFFER_SHOWN = 6.0, 2.0, 0.8, 15.0  # seconds
READING_SPEED = 20  # letters a second, on top of the time that any message is shown for
MESSAGE_SHOWN, LONGEST = 3.0, 12.0
SMALLEST = (560, 380)  # units that the controls need; in a smaller window they shrink
SETTLE_FRAMES = 4  # ImGui takes one pointer event a frame, and sizes a card a frame late
NOWHERE = (-1e9, -1e9)


class Controls:
    """A frame is `begin`, then any of the `show_…` methods, then `end`."""

    def __init__(self) -> None:
        imgui.set_current_context(imgui.create_context())
        imgui.set_nanobind_leak_warnings(False)
        self._io = imgui.get_io()
        self._io.ini_filename = None
        self._io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_TEXTURES
        load_fonts()
        self.message = self._hint_text = self._waiting_for = ""
        self.pointer: Point | None = None
        self.cursors: dict[int, Point] = {}  # by player: the pointers of keys and controllers
        self.form = Form()  # the last frame's
        self.choosing = False  # arrows move from button to button
        self.is_framed = False  # the controls keep to strips above and below a game's pool
        self._chips, self._hint = Fade(FIRST_SHOWN), Fade(FIRST_SHOWN)
        self._message, self._stone, self._offer = Fade(), Fade(), Fade(OFFER_SHOWN)
        self._fades = [self._chips, self._hint, self._message, self._stone]
        self._newcomer = True  # has not pressed the water since the hint changed
        self._panel_open, self._graphs = False, Graphs()
        self._unsettled = SETTLE_FRAMES

    @property
    def busy(self) -> bool:
        """Whether the controls would look different if drawn again."""
        return self._unsettled > 0 or any(fade.changing for fade in self._fades)

    @property
    def margins(self) -> tuple[int, int]:
        """The pixels to keep free above and below the pool."""
        strip = int(units(STRIP)) if self.is_framed else 0
        return strip, strip

    def cover(self, pixel: Point) -> bool:
        """Whether a press here belongs to the controls. Those that have faded take nothing."""
        x, y = pixel
        return any(
            0 <= x - left < width and 0 <= y - top < height
            for (left, top), (width, height) in self.form.covered
        )

    def wake(self) -> None:
        self._unsettled = SETTLE_FRAMES
        self._chips.show(AWAKE)
        if self._newcomer:
            self._hint.show(AWAKE)

    def point(self, pixel: Point | None) -> None:
        self.pointer = pixel
        self._io.add_mouse_pos_event(*(pixel or NOWHERE))

    def hold(self, down: bool) -> None:
        self._unsettled += 2
        self._io.add_mouse_button_event(0, down)

    def scroll(self, notches: float) -> None:
        self._io.add_mouse_wheel_event(0, notches)

    def say(self, message: str | None) -> None:
        if message:
            self.message = printable(message)
            self._message.remaining = min(MESSAGE_SHOWN + len(message) / READING_SPEED, LONGEST)

    def notice(self, request: Request) -> None:
        """React to what the player did."""
        if isinstance(request, Command):
            self._unsettled = max(self._unsettled, SETTLE_FRAMES)
        elif isinstance(request, Press):
            self._newcomer, self._hint.remaining = False, 0.0
        elif isinstance(request, ResizeStone):
            self._stone.show(STONE_SHOWN)

    def advance(self, seconds: float, waiting_for: str) -> None:
        """Let time pass. `waiting_for` names anything that the user is being kept waiting for."""
        if self._waiting_for != (shown := printable(waiting_for)):
            self._waiting_for, self._unsettled = shown, SETTLE_FRAMES
        if self._panel_open or (self.pointer and self.cover(self.pointer)):
            self._chips.show(AWAKE)
            self._offer.show(AWAKE if self._offer.visible else 0)
        for fade in self._fades:
            self._unsettled = max(self._unsettled, int(fade.changing))
            fade.advance(seconds)

    def begin(self, pixels: Size, density: float, panel_open: bool, hud: Hud) -> Size:
        """Size the controls for a window, and return the part of it that is left for the scene."""
        width, height = self._pixels = self._io.display_size = pixels
        self._panel_open, self.is_framed = panel_open, hud.in_game
        wanted = max(density, min(width / 1280, height / 720))
        needed = SMALLEST[0] + (200 if panel_open else 0)
        apply_theme(max(min(wanted, width / needed, height / SMALLEST[1]), 0.3))
        self._view = max(width - (int(units(panel.WIDTH)) if panel_open else 0), 1), height
        self._unsettled = max(self._unsettled - 1, 0)
        self.form = Form(self.form.focus)
        imgui.new_frame()
        return self._view

    def end(self, first: Request | None) -> list[Request]:
        """Return what was clicked. The focus follows the mouse, and otherwise starts at `first`."""
        form, was = self.form, self.form.focus
        if first is None or not self.choosing or form.focus not in form.spots:
            form.focus = first
        elif form.hovered and any(self._io.mouse_delta):
            form.focus = form.hovered
        if form.focus != was:
            self._unsettled = SETTLE_FRAMES
        self.choosing = first is not None
        for player, at in {} if self.choosing else self.cursors.items():
            readouts.show_cursor(at, player)
        imgui.render()
        return form.asked

    def show_bar(self, buttons: list[Button]) -> None:
        if not self._chips.visible:
            return
        width, height = self._view
        if cramped := width_of(buttons) > width - units(110):
            buttons = [button._replace(note="") for button in buttons]
        foot = width // 2, height - units(1 if self.is_framed else 22)
        with card("bar", foot, (0.5, 1), max(self._chips.opacity, 0.01)):
            self.form.cover()
            if isinstance(buttons[0].request, SetDamping) and not cramped:
                label("Rings:")
                imgui.same_line()
            self.form.rows(buttons, width - units(24))

    def show_offer(self, question: str, choices: list[Button]) -> None:
        if self._offer not in self._fades:
            self._fades.append(self._offer)
        if self._offer.visible:
            with card(
                "offer", (self._view[0] // 2, units(76)), (0.5, 0), max(self._offer.opacity, 0.01)
            ):
                self.form.cover()
                label(question)
                imgui.same_line()
                self.form.rows(choices, self._view[0])

    def show_panel(self, sections: Sequence[Section]) -> None:
        panel.show_panel(self.form.aside(), sections, self._view[0], self._pixels)

    def show_message(self, top: float = 60) -> bool:
        """Show what the user is waiting for or has been told, and return whether there is any."""
        if self._waiting_for:
            return self._notice(f"{self._waiting_for}...", 1.0, top)
        return self._notice(self.message, self._message.opacity, top)

    def show_hud(self, hud: Hud, paused: bool, layout: Layout | None, quiet: bool) -> None:
        """Show the most pressing line, the status, and what is written on the water.

        In a game there is room for only one of the first two. `quiet` leaves only messages.
        """
        if hud.hint != self._hint_text:
            self._hint_text, self._newcomer, self._unsettled = hud.hint, True, SETTLE_FRAMES
            self._hint.show(max(FIRST_SHOWN, 2 * len(hud.hint) / READING_SPEED))
        top = 56 if quiet else 4 if self.is_framed else 42 if hud.status else 26
        noticed = (
            self.show_message(top)
            or quiet
            or self._notice(PAUSED, max(self._chips.opacity, self.is_framed) if paused else 0, top)
            or self._notice(hud.hint, self._hint.opacity, top)
        )
        if hud.sides and not noticed:
            scoreboard.show_sides(hud.sides, self._view)
        elif hud.status and not (noticed and self.is_framed):
            with card("status", (self._view[0] // 2, units(6)), (0.5, 0), solid=False):
                label(hud.status, above=0)
        if layout:
            self._show_readouts(hud, layout)

    def _notice(self, text: str, opacity: float, top: float) -> bool:
        if not (text and opacity):
            return False
        width, framed = self._view[0], self.is_framed
        room = max(width - units(60), 1)
        size = 0.75 if framed and imgui.calc_text_size(text)[0] > room else 1
        with (
            card("notice", (width // 2, units(top)), (0.5, 0), opacity, solid=False),
            lettering(size),
        ):
            label(text, room=room, above=2 if framed else 8)
        return True

    def _show_readouts(self, hud: Hud, layout: Layout) -> None:
        width, height = layout.pixels
        readouts.show_labels(hud.labels, layout.pixel_at)
        if hud.bounded:
            readouts.show_bounds(layout.pixel_at((0, 0)), layout.pixel_at(layout.grid))
        if hud.chosen:
            readouts.show_outline([layout.pixel_at(point) for point in hud.chosen])
        readouts.show_handles([layout.pixel_at(point) for point in hud.handles])
        if hud.legend:
            readouts.show_legend(hud.legend, (units(6), units(6)))
        self._graphs.show(self.form, hud.graphs, layout.pixels, units(6))
        if hud.banner:
            scoreboard.show_banner(hud.banner, layout.pixels)
        for aim in () if hud.outcome else hud.aims:
            if opacity := 1.0 if aim.steady and aim.at else self._stone.opacity:
                at = layout.pixel_at(aim.at) if aim.at else (width / 2, height / 4)
                readouts.show_aim(aim, at, layout.scale, opacity)
            for (x, y), (across, down) in aim.pushes:
                ends = layout.pixel_at((x, y)), layout.pixel_at((x + across, y + down))
                readouts.show_push(*ends, 6.5 * layout.scale)
