"""The buttons, sliders and labels that a pool offers."""

from collections.abc import Iterator

from ripples.actions import (
    DAMPINGS,
    Calm,
    Choose,
    Command,
    Edit,
    NextView,
    SetDamping,
    ToggleRain,
)  # fmt: skip
from ripples.hud import Label
from ripples.scenes.plan import MAX_RAIN, Plan
from ripples.scenes.pool.editor import Editor
from ripples.scenes.pool.world import World
from ripples.scenes.things import Shallow, Source, Thing, Wall
from ripples.ui_model import Button, Section, Slider

TOOLS = {  # the name on each one's button, and how to use it
    "stone": ("Stone", ""),
    "move": ("Move", "Drag anything. To remove it, drag it out of the pool or press Delete"),
    "erase": ("Eraser", "Rub things out, or cut a gap in a wall. The wheel sets the size"),
    "wall": ("Wall", "Draw a wall. The wheel sets its width"),
    "straight": ("Straight", "Drag from one end of the wall to the other"),
    "round": ("Island", "Drag from the island's middle to its edge"),
    "shallow": ("Shallow", "Draw round the water that should be shallow"),
    "source": ("Waves", "Click for rings, or drag a line for straight waves"),
    "probe": ("Probe", "Click where the height should be traced"),
    "ruler": ("Ruler", "Drag across what you want to measure"),
    "duck": ("Duck", "Click to add a duck. With a nest, it makes a level"),
    "nest": ("Nest", "A nest and a duck make a level. Pick Stone to play it"),
    "drain": ("Drain", "Click, or drag for its size. It swallows ducks"),
    "lily": ("Lilies", "Click, or drag for their spread. No stone can land on them"),
}
STONE_RADII = (3.0, 12.0)  # cells; smaller stones would show the grid
LABELLED_RULERS = 20


def bar(world: World, in_game: bool) -> list[Button]:
    buttons = [
        Button(name, SetDamping(damping), damping == world.tank.damping, str(damping))
        for name, damping in DAMPINGS.items()
    ]
    if in_game:
        solution = [Button("Solution", Choose("solution"))] * bool(world.plan.solution)
        reaches = (button._replace(note="") for button in buttons)
        return [*reaches, Button("Retry", Command.RESTART), *solution]
    return [*buttons, Button("Rain", ToggleRain(), world.rain > 0)]


def panel(editor: Editor, world: World, size: float) -> list[Section]:
    plan, chosen = editor.plan, editor.chosen
    tools = [Button(name, Choose(tool), tool == editor.tool) for tool, (name, _) in TOOLS.items()]
    water: list[Button | Slider] = [
        Slider("rain", "Rain", world.rain, 0, MAX_RAIN, "{:.0f} a second", curve=4),
        Slider("wavelength", "Wavelength", editor.wavelength, 6, 40, "{:.1f} cells", curve=2),
        Button("View", NextView(), note=world.view),
        *[Button("Calm", Calm())] * (not plan.is_level),
    ]
    level: list[Button | Slider] = []
    if plan.is_level and not plan.game.endless:
        level.append(Slider("par", "Par", plan.game.par or 1, 1, 30, "{:.0f}"))
    edits: list[Button | Slider] = [
        Button("Open edges", Edit.EDGES, plan.water.edges == "open"),
        Button("Undo", Edit.UNDO),
        Button("Redo", Edit.REDO),
    ]
    if not (plan.is_level and editor.tool == "stone"):
        edits.append(Slider("size", "Size, or use the wheel", size, *STONE_RADII, "{:.1f}"))
    return [
        Section("Tools", [*tools, *edits]),
        Section("Water", water),
        Section(type(chosen).__name__, list(offers_for(chosen)) if chosen else ()),
        Section("Level", level),
    ]


def offers_for(thing: Thing) -> Iterator[Button | Slider]:
    if isinstance(thing, Wall) and (thing.at or thing.line):
        yield Slider("width", "Width", thing.width, 1, 30, "{:.1f} cells", curve=2)
    elif isinstance(thing, Shallow):
        yield Slider("speed", "Wave speed", thing.speed, 0.3, 1, "{:.0%}")
    elif isinstance(thing, Source):
        yield Slider("phase", "Phase", thing.phase, -180, 180, "{:.0f}°")
        yield Slider("across", "Velocity across", thing.velocity[0], -150, 150, "{:.0f}")
        yield Slider("down", "Velocity down", thing.velocity[1], -150, 150, "{:.0f}")
    yield Button("Remove", Edit.DELETE)


def introduction(plan: Plan) -> str:
    """A scene's own sentence, unless it looks as if its places were given in pixels."""
    grid = plan.water.grid
    if lost := sum(thing.misses(grid) for thing in plan.things):
        return "Things that lie outside this pool's {}×{} cells: {}".format(*grid, lost)
    return plan.about


def labels(plan: Plan) -> list[Label]:
    return [
        Label(ruler.centre, f"{ruler.path.length:.1f} cells")
        for ruler in plan.ruler[:LABELLED_RULERS]
    ]
