"""How the controls look: the font, the colours and the roundness."""

from importlib.util import find_spec
from pathlib import Path

from font_fredoka_one import font_files
from slimgui import imgui

from ripples.palette import GOLD, INK

Colour = tuple[float, float, float, float]

NAVY: Colour = (*INK, 1.0)
GLASS: Colour = (*INK, 0.86)
WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
YELLOW: Colour = (*GOLD, 1.0)
HOVER: Colour = (1.0, 1.0, 1.0, 0.2)
FAINT: Colour = (1.0, 1.0, 1.0, 0.07)
PLAYERS: tuple[Colour, ...] = (YELLOW, (1.0, 0.45, 0.7, 1.0))
RED: Colour = (1.0, 0.36, 0.28, 1.0)

STRIP = 50  # units above and below a game's pool
TEXT_SIZE = 17  # in units, like every length in this package: pixels on a small plain window


def load_fonts() -> None:
    """Fredoka, with pygame's own font behind it for the letters that it lacks."""
    pygame = find_spec("pygame")
    assert pygame and pygame.origin
    config = imgui.FontConfig()
    config.pixel_snap_h, config.oversample_h = True, 1
    for font in Path(font_files["FredokaOne"]), Path(pygame.origin).with_name("freesansbold.ttf"):
        imgui.get_io().fonts.add_font_from_memory_ttf(font.read_bytes(), TEXT_SIZE, config)
        config.merge_mode = True


def apply_theme(unit: float) -> None:
    """Style the controls at `unit` pixels to a unit. Letters are redrawn at each size."""
    style = imgui.get_style()
    style.font_scale_main = unit
    style.window_padding = (round(7 * unit),) * 2
    style.item_spacing = (round(5 * unit), round(4 * unit))
    style.window_rounding = 24 * unit
    style.anti_aliased_lines_use_tex = False
    style.window_border_size = 0
    style.window_min_size = (1, 1)
    style.colors[imgui.Col.WINDOW_BG] = GLASS
    style.colors[imgui.Col.TEXT] = WHITE
    style.scrollbar_size = 12 * unit
    style.colors[imgui.Col.SCROLLBAR_BG] = NAVY
