"""The whole live toy against the bare 16-fetch shader, in the same window."""

from functools import partial
from pathlib import Path

import pygame

from ripples.clock import SECOND
from ripples.render.gl import Target
from ripples.render.glsl import source
from ripples.scenes.catalog import built_in
from ripples.window.app import App
from ripples.window.display import Display
from ripples.window.workspace import Launch
from tests.benchmarks.timing import race, row
from tests.scripts import plan_of

HINT = "Click or drag to drop stones"
BARE = f"""#version 330 core
{(Path(__file__).parent.parent / "direct.glsl").read_text()}
noperspective in vec2 cell;
out vec4 colour;
void main() {{
    vec2 slope = direct_slope(cell), at = (4.0 * cell + 150.0 * slope) / 45.0;
    float checker = mod(floor(at.x) + floor(at.y), 2.0);
    vec3 tile = mix(vec3(0.16, 0.52, 0.68), vec3(0.2, 0.6, 0.74), checker);
    tile = mix(vec3(0.08, 0.3, 0.42), tile, step(0.07, min(fract(at.x), fract(at.y))));
    float facing = dot(normalize(vec3(-5.0 * slope, 1.0)), normalize(vec3(-0.2, -0.3, 1.0)));
    colour = vec4(tile + pow(max(facing, 0.0), 120.0), 1.0);
}}
"""


def open_window(size, plan, quality="low"):
    return App(Display(size, False), Launch(plan, built_in()["pool"], mute=True, quality=quality))


def bare_frame(app):
    """A function that only uploads the heights, draws them and flips: no solver, no events."""
    gl = app.display.gl
    triangle = gl.vertex_array(gl.program(source("cover.vert"), BARE), [])
    triangle.program["span"] = (-0.5, 134.5, 239.5, -0.5)
    texture = Target(gl, (240, 135), "f4", channels=1).texture
    heights = app.scene.frame().heights

    def draw():
        texture.write(heights)
        gl.screen.use()
        texture.use(0)
        triangle.render(vertices=3)
        app.display.flip()

    return draw


def live_frame(app, controls=False):
    if controls:
        app.controls.wake()
    assert app.turn(SECOND // 60, pygame.event.get())


def race_bare(name, size, quality="low", controls=False, **keys):
    app = open_window(size, plan_of(about=HINT, **keys), quality)
    app.scene.tick(steps=600)  # the water gets rough
    for _ in range(10):  # and the controls fade
        app.turn(SECOND, pygame.event.get())
    calls = 2 if quality == "high" else 10
    times = race(partial(live_frame, app, controls), bare_frame(app), calls=calls, rounds=15)
    app.display.close()
    return row(f"{name}, {size[0]}×{size[1]}", *times)


def measure():
    for size in ((1920, 1080), (960, 540)):
        yield race_bare("Light rain", size, rain=4)
        yield race_bare("A downpour", size, rain=200, damping=0.999)
        yield race_bare("Light rain, with the hint and chips", size, controls=True, rain=4)
        for look in ("night", "pond", "stormy"):
            yield race_bare(f"Light rain, `{look}`", size, look=look, rain=4)
    for quality in ("medium", "high"):
        yield race_bare(f"Light rain, `--quality {quality}`", (960, 540), quality, rain=4)
