"""The buttons and sliders that a pool shows."""

from typing import TYPE_CHECKING

from ripples import actions
from ripples.actions import DAMPINGS, Choose, SetDamping
from ripples.scenes.plan import MAX_RAIN
from ripples.scenes.pool.editor import TOOLS
from ripples.ui_model import Button, Control, Section, Slider

if TYPE_CHECKING:
    from ripples.scenes.pool.scene import Pool

STONE_RADII = (3.0, 12.0)  # cells; smaller stones would show the grid
USUAL_BREEZE = 0.5  # where its slider stands while the look decides


def bar(pool: "Pool") -> list[Button]:
    world = pool.world
    if pool.game:
        solution = [Button("Solution", actions.Watch())] if pool.editor.plan.solution else []
        return [*pool.game.buttons(), Button("Retry", actions.Restart()), *solution]
    rings = [
        Button(name, SetDamping(damping), damping == world.tank.damping, str(damping))
        for name, damping in DAMPINGS.items()
    ]
    return [*rings, Button("Rain", actions.ToggleRain(), world.rain > 0)]


def panel(pool: "Pool") -> list[Section]:
    sections = [Section("Tools", tools(pool)), Section("Water", water(pool))]
    if chosen := pool.editor.chosen:
        remove = Button("Remove", actions.Delete())
        switches = [
            Button(text, actions.Adjust(name, not getattr(chosen, name)), getattr(chosen, name))
            for name, text in chosen.switches().items()
        ]
        sections.append(Section(type(chosen).__name__, [*chosen.sliders(), *switches, remove]))
    plan = pool.editor.plan
    if plan.is_level and not plan.game.endless:
        par = Slider("par", "Par", plan.game.par or 0, 0, 30, "{:.0f}" if plan.game.par else "?")
        rings = Button("Start with these rings", actions.Adjust("damping", pool.world.tank.damping))
        sections.append(Section("Level", [par, rings]))
    return sections


def tools(pool: "Pool") -> list[Control]:
    controls: list[Control] = [
        Button("Stone", actions.Play(), pool.tool is None),
        *(Button(tool.label, Choose(name), tool is pool.tool) for name, tool in TOOLS.items()),
        Button("Open edges", actions.ToggleEdges(), pool.editor.plan.water.edges == "open"),
        Button("Undo", actions.Undo()),
        Button("Redo", actions.Redo()),
    ]
    if not pool.game:
        controls.append(Slider("size", "Size, or use the wheel", pool.size, *STONE_RADII, "{:.1f}"))
    return controls


def water(pool: "Pool") -> list[Control]:
    plan = pool.plan
    breeze = plan.water.breeze
    controls: list[Control] = [
        Slider("rain", "Rain", pool.world.rain, 0, MAX_RAIN, "{:.0f} a second", curve=4),
        Slider("breeze", "Breeze", USUAL_BREEZE, 0, 1, "usual")
        if breeze is None
        else Slider("breeze", "Breeze", breeze, 0, 1, "{:.0%}"),
        Slider("wavelength", "Wavelength", pool.editor.wavelength, 6, 40, "{:.1f} cells", curve=2),
        Button("Look", actions.NextLook(), note=plan.look),
        Button("View", actions.NextView(), note=plan.view),
    ]
    if not pool.game:
        controls.append(Button("Calm", actions.Calm()))
    return controls
