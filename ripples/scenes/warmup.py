"""Makes Numba compile or load a pool's kernels ahead of need, by running a tiny pool like it."""

from functools import cache

from msgspec import convert, structs

from ripples.actions import Press
from ripples.scenes.kinds import KINDS
from ripples.scenes.plan import Plan, Water
from ripples.scenes.scene import Scene, build


def build_warm(plan: Plan) -> Scene:
    """Make a scene that will not stop to compile anything, until it is edited."""
    tables = frozenset(table for table in KINDS if getattr(plan, table))
    if tables or plan.view != "water" or plan.water.model != "pool":
        run_tiny(kernels_of(plan.water), tables, plan.water.edges)
    return build(plan)


def compile_for_editing(water: Water) -> None:
    """Make ready all that any edit or view of a pool with this water may need."""
    run_tiny(kernels_of(water), frozenset({"source", "duck"}), "wall")  # plain water has its own
    for model in dict.fromkeys([water.model, "pool", "tank"]):
        run_tiny(structs.replace(kernels_of(water), model=model), frozenset(KINDS), "open")


def kernels_of(water: Water) -> Water:
    """Water that needs the same kernels, on a tiny grid."""
    return structs.replace(water, grid=(24, 24), damping=0.99, edges="wall", rain=0, breeze=None)


@cache
def run_tiny(water: Water, tables: frozenset[str], edges: str) -> None:
    things = {table: [{"at": (2, 2) if table == "wall" else (16, 16)}] for table in tables}
    plan = structs.replace(convert(things, Plan), view="height", water=water)
    scene = build(plan.with_water(edges=edges))
    scene.tick([Press(8, 8)], steps=3)
    scene.frame()
