"""The buttons and sliders that a pool shows."""

from typing import TYPE_CHECKING

from ripples import actions
from ripples.actions import DAMPINGS, Choose, SetDamping
from ripples.commands import AskText, Command
from ripples.scenery.weather import breeze_of
from ripples.scenes.kinds.source import Source
from ripples.scenes.plan import MAX_RAIN
from ripples.scenes.pool.editor import TOOLS
from ripples.scenes.pool.reshaping import shape_sliders
from ripples.scenes.thing import Thing
from ripples.scenes.units import Units
from ripples.ui_model import Button, Control, Section, Slider

if TYPE_CHECKING:
    from ripples.scenes.pool.scene import Pool

STONE_RADII = (3.0, 12.0)  # cells; smaller stones would show the grid
WAVELENGTHS = (6.0, 40.0)  # cells, on the slider


def bar(pool: "Pool") -> list[Button]:
    world = pool.world
    if pool.game:
        solution = [Button("Solution", actions.Watch())] if pool.editor.plan.solution else []
        return [*pool.game.buttons(), Button("Retry", actions.Restart()), *solution]
    rings = [
        Button(name, SetDamping(damping), damping == world.tank.damping, str(damping))
        for name, damping in DAMPINGS.items()
    ]
    play = [Button("Play it", actions.Play())] if world.plan.is_game else []
    return [*rings, Button("Rain", actions.ToggleRain(), world.rain > 0), *play]


def panel(pool: "Pool") -> list[Section]:
    sections = [Section("Tools", tools(pool))]
    if chosen := pool.editor.chosen:
        sections.append(Section(type(chosen).__name__, controls_of(pool, chosen)))
    sections += Section("Water", water(pool)), Section("Measure", measuring(pool))
    sections.append(Section("Scene", describing(pool)))
    units = pool.editor.plan.units
    return [Section(title, [in_units(c, units) for c in controls]) for title, controls in sections]


def in_units(control: Control, units: Units) -> Control:
    """Make a slider of cells or seconds read in the scene's own units."""
    if not (units.cell_cm and isinstance(control, Slider)):
        return control
    if control.shown.endswith(" cells"):
        return control._replace(shown="{:.3g} cm", scale=units.cell)
    if control.shown.endswith(" s"):
        return control._replace(shown="{:.3g} s", scale=units.second)
    return control


def tools(pool: "Pool") -> list[Control]:
    controls: list[Control] = [
        Button("Stone", actions.Play(), pool.tool is None, icon="stone"),
        *(Button(t.label, Choose(name), t is pool.tool, icon=name) for name, t in TOOLS.items()),
        Button("Undo", actions.Undo()),
        Button("Redo", actions.Redo()),
    ]
    if not pool.game:
        controls.append(Slider("size", "Size, or the wheel", pool.size, *STONE_RADII, "{:.1f}"))
    return controls


def controls_of(pool: "Pool", thing: Thing) -> list[Control]:
    own = [*wave_sliders(pool)] if isinstance(thing, Source) else []
    controls = [*own, *thing.controls(), *shape_sliders(thing, pool.world.grid)]
    return [
        *(c._replace(open_ended=True) if isinstance(c, Slider) else c for c in controls),
        Button("Copy it", actions.Duplicate()),
        Button("Remove", actions.Delete()),
    ]


def wave_sliders(pool: "Pool") -> list[Slider]:
    """The wavelength and the frequency, either of which sets the other."""
    wavelength, second = pool.editor.wavelength, pool.editor.plan.units.second
    low, now, high = map(pool.world.frequency_of, (WAVELENGTHS[1], wavelength, WAVELENGTHS[0]))
    return [
        Slider(
            "wavelength", "Wavelength", wavelength, *WAVELENGTHS, "{:.1f} cells", 2, open_ended=True
        ),
        Slider("frequency", "Frequency", now, low, high, "{:.3g} Hz", scale=1 / second),
    ]


def water(pool: "Pool") -> list[Control]:
    plan = pool.plan
    breeze = breeze_of(plan.look, plan.water.breeze, bool(plan.source))
    controls: list[Control] = [
        Slider("rain", "Rain, a second", pool.world.rain, 0, MAX_RAIN, "{:.0f}", curve=4),
        Slider("breeze", "Breeze", breeze, 0, 1, "{:.0%}"),
        *(() if isinstance(pool.editor.chosen, Source) else wave_sliders(pool)),
        Button("Look", actions.NextLook(), note=plan.look),
        Button("View", actions.NextView(), note=plan.view),
        Button("Open edges", actions.ToggleEdges(), plan.water.edges == "open"),
        Button("Real water", actions.ToggleModel(), plan.water.model == "tank"),
    ]
    if not pool.game:
        controls.append(Button("Calm", actions.Calm()))
    return controls


def measuring(pool: "Pool") -> list[Control]:
    units = pool.editor.plan.units
    size = "{:.3g} cm" if units.cell_cm else "any"
    speed = Slider("speed_cm_s", "Wave speed", units.speed, 1, 200, f"{{:.3g}} {units.name}/s", 2)
    controls: list[Control] = [
        Slider("cell_cm", "A cell is", units.cell_cm or 0, 0, 2, size, 2, open_ended=True),
        speed._replace(open_ended=True),
        Button("Handout", Command.HANDOUT),
    ]
    if pool.editor.plan.probe:
        controls.append(Button("Probes as CSV", Command.TRACES))
    return controls


def describing(pool: "Pool") -> list[Control]:
    plan = pool.editor.plan
    controls: list[Control] = [
        Button("Title", AskText("title", "The scene's title", plan.title)),
        Button("About", AskText("about", "One sentence on what to watch or do", plan.about)),
        Button("Start afresh", Command.NEW),
    ]
    if plan.is_level and not plan.game.endless:
        controls += [
            Button("Hint", AskText("hint", "A hint, shown after a failure", plan.game.hint)),
            Button("Start with these rings", actions.Adjust("damping", pool.world.tank.damping)),
            Slider("par", "Par", plan.game.par or 0, 0, 30, "{:.0f}" if plan.game.par else "?"),
        ]
    return controls
