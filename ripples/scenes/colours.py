"""The colours that pair a duck with its nest, and a bell with its gate."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from ripples.ui_model import Slider

ColourName = Literal["yellow", "pink", "white", "violet"]
COLOURS: tuple[ColourName, ...] = get_args(ColourName)  # in the order of shaders/pool/colours.glsl
Colour = Annotated[ColourName, Meta(description='"yellow", "pink", "white" or "violet"')]


def colour_slider(colour: ColourName) -> Slider:
    return Slider("colour", "Colour", COLOURS.index(colour), 0, len(COLOURS) - 1, colour)


def colour_at(value: float) -> ColourName:
    """The colour that its slider shows at this value."""
    return COLOURS[min(max(round(value), 0), len(COLOURS) - 1)]
