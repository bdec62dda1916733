"""Which controls show, and when. They are laid out afresh for every frame."""

from collections.abc import Sequence
from typing import NamedTuple

from slimgui import imgui

from ripples.actions import Command, Press, Request, ResizeStone, SetDamping
from ripples.errors import printable
from ripples.frame import Point, Size
from ripples.hud import Hud
from ripples.layout import Layout
from ripples.ui import panel, readouts
from ripples.ui.fade import Fade
from ripples.ui.form import Form, width_of
from ripples.ui.menu import Menu, show_menu
from ripples.ui.results import show_results
from ripples.ui.theme import apply_theme, load_fonts
from ripples.ui.widgets import card, label, units
from ripples.ui_model import Button, Section

PAUSED = "Paused. Press Space to play"
FIRST_SHOWN, AWAKE, STONE_SHOWN = 6.0, 2.0, 0.8  # seconds
READING_SPEED = 20  # letters a second, on top of the time that any message is shown for
MESSAGE_SHOWN, LONGEST = 3.0, 12.0
SMALLEST = (560, 380)  # units that the controls need; in a smaller window they shrink
SETTLE_FRAMES = 4  # ImGui takes one pointer event a frame, and sizes a card a frame late
NOWHERE = (-1e9, -1e9)


class Showing(NamedTuple):
    """All that the controls need to know for one frame."""

    bar: list[Button]
    panel: Sequence[Section]
    menu: Menu | None
    notes: Hud
    layout: Layout | None  # where the pool lies, if the scene is one
    paused: bool
    has_next: bool  # a level after this one


class Controls:
    def __init__(self) -> None:
        imgui.set_current_context(imgui.create_context())
        imgui.set_nanobind_leak_warnings(False)
        self._io = imgui.get_io()
        self._io.ini_filename = None
        self._io.backend_flags |= imgui.BackendFlags.RENDERER_HAS_TEXTURES
        load_fonts()
        self.panel_open = False
        self.message = self._hint_text = self._waiting = ""
        self.pointer: Point | None = None
        self.cursor_shown = False  # the pointer is a keyboard's or a controller's
        self.form = Form()  # the last frame's
        self.choosing = False  # the menu or a result is up, so arrows move from button to button
        self._chips, self._hint = Fade(FIRST_SHOWN), Fade(FIRST_SHOWN)
        self._message, self._stone = Fade(), Fade()
        self._fades = self._chips, self._hint, self._message, self._stone
        self._newcomer = True  # has not pressed the water since the hint changed
        self._unsettled = SETTLE_FRAMES

    @property
    def busy(self) -> bool:
        """Whether the controls would look different if drawn again."""
        return self._unsettled > 0 or any(fade.changing for fade in self._fades)

    @property
    def foot(self) -> int:
        """The pixels that the bar needs, in a game, where it must hide no duck."""
        return int(units(60))

    @property
    def _news(self) -> tuple[str, float]:
        """A line, and its opacity."""
        if self._waiting:
            return f"{self._waiting}...", 1.0
        return self.message, self._message.opacity

    def fit(self, pixels: Size, density: float) -> Size:
        """Size the controls for a window, and return the part of it that is left for the scene."""
        width, height = pixels
        wanted = max(density, min(width / 1280, height / 720))
        needed = SMALLEST[0] + 100 * self.panel_open
        apply_theme(max(min(wanted, width / needed, height / SMALLEST[1]), 0.3))
        self._io.display_size = pixels
        return max(width - int(units(panel.WIDTH)) * self.panel_open, 1), height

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

    def say(self, message: str) -> None:
        if message:
            self.message = printable(message)
            self._message.remaining = min(MESSAGE_SHOWN + len(message) / READING_SPEED, LONGEST)

    def wait_for(self, label: str) -> None:
        """Show what the user is waiting for, until that is nothing."""
        if self._waiting != (shown := printable(label)):
            self._waiting, self._unsettled = shown, SETTLE_FRAMES

    def notice(self, request: Request) -> None:
        """React to what the player did."""
        self._unsettled = max(self._unsettled, SETTLE_FRAMES * isinstance(request, Command))
        if isinstance(request, Press):
            self._newcomer, self._hint.remaining = False, 0.0
        elif isinstance(request, ResizeStone):
            self._stone.show(STONE_SHOWN)

    def advance(self, seconds: float) -> None:
        if self.panel_open or (self.pointer and self.cover(self.pointer)):
            self._chips.show(AWAKE)
        for fade in self._fades:
            self._unsettled = max(self._unsettled, int(fade.changing))
            fade.advance(seconds)

    def lay_out(self, showing: Showing, pixels: Size, view: Size) -> list[Request]:
        """Build this frame's triangles, and return what was clicked."""
        self._unsettled = max(self._unsettled - 1, 0)
        form = self.form = Form(self.form.focus)
        notes, first = showing.notes, None
        imgui.new_frame()
        if showing.menu:
            show_menu(form, showing.menu, pixels)
            first = showing.menu.current or next(iter(form.spots))
            self._notice(*self._news, pixels, 60)
        else:
            if notes.outcome:
                first = show_results(form, notes.outcome, showing.has_next, view)
            else:
                self._bar(
                    showing.bar, view, 6 if showing.layout and showing.layout.margins[1] else 22
                )
            if self.panel_open:
                panel.show_panel(form.aside(), showing.panel, view[0], pixels)
            self._notices(showing, view)
            if showing.layout:
                self._readouts(notes, showing.layout)
        self._keep_focus(first)
        if self.cursor_shown and self.pointer and not self.choosing:
            readouts.show_cursor(self.pointer)
        imgui.render()
        return form.asked

    def _keep_focus(self, first: Request | None) -> None:
        """It follows a moving mouse, and goes to `first` when its button goes."""
        form, was = self.form, self.form.focus
        if first is None or not self.choosing or form.focus not in form.spots:
            form.focus = first
        elif form.hovered and any(self._io.mouse_delta):
            form.focus = form.hovered
        if form.focus != was:
            self._unsettled = SETTLE_FRAMES
        self.choosing = first is not None

    def _bar(self, buttons: list[Button], view: Size, below: float) -> None:
        if not self._chips.visible:
            return
        more = Button("More", Command.PANEL, self.panel_open)
        buttons = [*buttons, Button("Scenes", Command.MENU), more]
        if cramped := width_of(buttons) > view[0] - units(110):
            buttons = [button._replace(note="") for button in buttons]
        foot = view[0] // 2, view[1] - units(below)
        with card("bar", foot, (0.5, 1), max(self._chips.opacity, 0.01)):
            self.form.cover()
            if isinstance(buttons[0].request, SetDamping) and not cramped:
                label("Rings:")
                imgui.same_line()
            self.form.row(buttons, cramped and width_of(buttons) > view[0] - units(20))

    def _notices(self, showing: Showing, view: Size) -> None:
        """The status, and under it the most pressing of a message, the pause and the hint."""
        notes, top = showing.notes, 26
        if notes.hint != self._hint_text:
            self._hint_text, self._newcomer, self._unsettled = notes.hint, True, SETTLE_FRAMES
            self._hint.show(max(FIRST_SHOWN, 2 * len(notes.hint) / READING_SPEED))
        if notes.status:
            with card("status", (view[0] // 2, units(6)), (0.5, 0), solid=False):
                label(notes.status, above=0)
            top = 42
        for text, opacity in (
            self._news,
            (PAUSED, self._chips.opacity * showing.paused),
            (notes.hint, self._hint.opacity * (not notes.outcome)),
        ):
            if text and opacity:
                gauges = units(readouts.GAUGE + 22) if notes.traces or notes.legend else 0
                self._notice(text, opacity, (view[0] - int(gauges), view[1]), top)
                return

    def _notice(self, text: str, opacity: float, view: Size, top: float) -> None:
        if opacity:
            with card("notice", (view[0] // 2, units(top)), (0.5, 0), opacity, solid=False):
                label(text, room=max(view[0] - units(60), 1))

    def _readouts(self, notes: Hud, layout: Layout) -> None:
        width, height = layout.pixels
        readouts.show_labels(notes.labels, layout.pixel_at)
        if notes.chosen:
            readouts.show_outline([layout.pixel_at(point) for point in notes.chosen])
        if notes.traces or notes.legend:
            readouts.show_gauges(
                notes.traces, notes.legend, (width - units(8), units(8)), self.pointer
            )
        if notes.aim and not notes.outcome:
            at = self.pointer if self.pointer and not self.cover(self.pointer) else None
            if opacity := 1.0 if notes.aim.steady and at else self._stone.opacity:
                readouts.show_aim(notes.aim, at or (width / 2, height / 4), layout.scale, opacity)
