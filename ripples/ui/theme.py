"""How the controls look: the font, the colours and the roundness."""

from importlib.util import find_spec
from pathlib import Path

from font_fredoka_one import font_files
from slimgui import imgui

Colour = tuple[float, float, float, float]

NAVY: Colour = (0.03, 0.13, 0.27, 1.0)
GLASS: Colour = (0.03, 0.13, 0.27, 0.86)
WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
YELLOW: Colour = (1.0, 0.83, 0.25, 1.0)
HOVER: Colour = (1.0, 1.0, 1.0, 0.2)
FAINT: Colour = (1.0, 1.0, 1.0, 0.07)

TEXT_SIZE = 17  # in units, like every length in this package: pixels on a small plain window


def load_fonts() -> None:
    """Fredoka, with pygame's own font behind it for the letters that it lacks."""
    fonts = imgui.get_io().fonts
    fonts.add_font_from_memory_ttf(Path(font_files["FredokaOne"]).read_bytes(), TEXT_SIZE)
    behind = imgui.FontConfig()
    behind.merge_mode = True
    pygame = find_spec("pygame")
    assert pygame and pygame.origin
    fallback = Path(pygame.origin).with_name("freesansbold.ttf")
    fonts.add_font_from_memory_ttf(fallback.read_bytes(), TEXT_SIZE, behind)


def apply_theme(unit: float) -> None:
    """Style the controls at `unit` pixels to a unit. Letters are redrawn at each size."""
    style = imgui.get_style()
    style.font_scale_main = unit
    style.window_padding = (round(7 * unit),) * 2
    style.item_spacing = (round(5 * unit), round(4 * unit))
    style.window_rounding = 24 * unit
    style.window_border_size = 0
    style.window_min_size = (1, 1)
    style.circle_tessellation_max_error = 0.15
    style.colors[imgui.Col.WINDOW_BG] = GLASS
    style.colors[imgui.Col.TEXT] = WHITE
