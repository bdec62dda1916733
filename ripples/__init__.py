"""Water that you can drop stones in. Importing this opens no window and needs no GPU.

`load` opens any scene. `WaveField` and `Ocean` are the bare solvers of the pool and the sea.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ripples.library import Scene, load, scene_names
    from ripples.sea.ocean import Ocean
    from ripples.water.field import WaveField

    __version__: str

__all__ = ["Ocean", "Scene", "WaveField", "load", "scene_names"]
_HOMES = {"Ocean": "ripples.sea.ocean", "WaveField": "ripples.water.field"}


def __getattr__(name: str) -> object:
    """Import on first use, so that `ripples --help` does not wait for Numba."""
    if name in __all__:
        return getattr(import_module(_HOMES.get(name, "ripples.library")), name)
    if name == "__version__":
        return import_module("importlib.metadata").version("ripples")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
