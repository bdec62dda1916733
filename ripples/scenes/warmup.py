"""Makes Numba compile or load the kernels that a pool will need, by running a tiny one like it."""

from collections.abc import Callable
from functools import cache

from msgspec import convert

from ripples.actions import Action, Choose, Edit, NextView, Press
from ripples.scenes.catalog import build
from ripples.scenes.plan import Plan
from ripples.scenes.scene import Scene

WarmUp = Callable[[Plan], None]


def build_warm(plan: Plan) -> Scene:
    """A scene that will not stop to compile anything, until it is edited or its view changes."""
    if plan.duck or plan.source or plan.view != "water":
        _run_tiny(plan.water.stencil, _has_medium(plan), bool(plan.source), bool(plan.duck))
    return build(plan)


def need_of(action: Action) -> WarmUp | None:
    """What should be warm before a pool is given this action."""
    match action:
        case NextView():
            return warm_views
        case Choose(name) if name not in ("stone", "solution"):
            return warm_tools
    return warm_tools if action is Edit.EDGES else None


def warm_views(plan: Plan) -> None:
    _run_tiny(plan.water.stencil, _has_medium(plan), False, False)


def warm_tools(plan: Plan) -> None:
    for medium in (True, False):
        _run_tiny(plan.water.stencil, medium, True, True)


def _has_medium(plan: Plan) -> bool:
    return bool(plan.wall or plan.shallow or plan.water.edges == "open")


@cache
def _run_tiny(stencil: str, medium: bool, source: bool, duck: bool) -> None:
    dot = [{"at": (12, 12)}]
    things = {"wall": [{"at": (1, 1)}] * medium, "source": dot * source, "duck": dot * duck}
    water = {"grid": (24, 24), "stencil": stencil}
    scene = build(convert({"view": "height", "water": water, **things}, Plan))
    scene.apply(Press(10, 12))
    for _ in range(3):
        scene.step()
