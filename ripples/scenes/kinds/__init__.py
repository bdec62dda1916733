"""The kinds of thing that a pool can hold. Each is one module in this folder.

The tables of a scene file, the editor's tools, the terrain's layers and the world's parts are all
derived from `KINDS`.
"""

from importlib import import_module
from pkgutil import iter_modules

from ripples.scenes.thing import Thing

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")

KINDS = {kind.table(): kind for kind in sorted(Thing.__subclasses__(), key=lambda kind: kind.order)}
