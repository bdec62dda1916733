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


def open_window(size, plan):
    return App(Display(size, False), Launch(plan, built_in()["pool"], mute=True))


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


def measure():
    for width, height in ((1920, 1080), (960, 540), (1333, 1000)):
        app = open_window((width, height), plan_of(about=HINT, rain=200, damping=0.999))
        for _ in range(480):  # the water gets rough, and the controls fade
            live_frame(app)
        for controls, note in ((False, ""), (True, ", hint and chips showing")):
            times = race(partial(live_frame, app, controls), bare_frame(app), calls=20, rounds=21)
            yield row(f"A frame at {width}×{height}{note}", *times)
        app.display.close()
