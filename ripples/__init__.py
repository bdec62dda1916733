"""Water that you can drop stones in. Importing this opens no window and needs no GPU."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ripples.water.field import WaveField

__all__ = ["WaveField"]


def __getattr__(name: str) -> object:
    """Import Numba on first use, so that `ripples --help` does not wait for it."""
    if name == "WaveField":
        from ripples.water.field import WaveField

        return WaveField
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
