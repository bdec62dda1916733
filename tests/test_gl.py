"""Uniforms are checked against the shaders' text, whatever the driver makes of them."""

import numpy as np
import pytest

from ripples.render.gl import Drawing, Target, with_defines
from ripples.render.glsl import source
from ripples.render.uniforms import UniformError, declared, needed

SHADER = """#version 330 core
uniform float red, weights[2];  // uniform float commented;
uniform float dead, spare, g;
out vec4 colour;

float helper();
float uncalled() { return spare; }

void main() {
    colour = vec4(red, helper(), BLUE, 1.0);
    if (false) colour.g = dead;
}

float helper() { return weights[1]; }
"""
SHARED = {"span": (0, 0, 1, 1), "weights": (0, 0.5), "dead": 1, "for_another_pass": 2}


@pytest.fixture
def paint(gl):
    def pixel(shared, **own):
        target = Target(gl, (1, 1), "f4")
        target.framebuffer.use()
        shaders = source("cover.vert"), with_defines(SHADER, {"BLUE": 0.75})
        Drawing(gl, shaders).draw(shared, 3, **own)
        return np.frombuffer(target.texture.read(), np.float32)[:3].tolist()

    return pixel


def test_a_shader_needs_the_uniforms_that_main_leads_to():
    assert declared(SHADER) == {"red", "weights", "dead", "spare", "g"}
    assert needed(SHADER) == {"red", "weights", "dead"}


def test_own_values_override_shared_ones_and_may_be_optimised_out(paint):
    assert paint(SHARED | {"red": 1}, red=0.25, dead=2, spare=3) == [0.25, 0.5, 0.75]


def test_a_misspelt_uniform_is_an_error(paint):
    with pytest.raises(UniformError, match="declare no rde"):
        paint(SHARED | {"red": 1}, rde=0.25)


def test_a_uniform_that_is_left_out_is_an_error_even_if_an_earlier_draw_set_it(paint):
    paint(SHARED, red=1)
    with pytest.raises(UniformError, match="not given red"):
        paint(SHARED | {"rde": 1})
