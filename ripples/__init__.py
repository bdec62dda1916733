"""Water that you can drop stones in. Importing this opens no window and needs no GPU."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ripples.sea.ocean import Ocean
    from ripples.water.field import WaveField

__all__ = ["Ocean", "WaveField"]
_HOMES = {"Ocean": "ripples.sea.ocean", "WaveField": "ripples.water.field"}


def __getattr__(name: str) -> object:
    """Import Numba on first use, so that `ripples --help` does not wait for it."""
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
