#version 330 core
// One direction of a Gaussian blur of the heights, which keeps the grid's own noise out of sight.
#include "filter.glsl"

uniform sampler2D heights;  // R32F, NEAREST
uniform ivec2 direction;
uniform float weights[6];   // at 0, ±1, ±2 … cells
out float blurred;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    blurred = weights[0] * fetch(heights, at).r;
    for (int i = 1; i < 6; i++)
        blurred += weights[i]
            * (fetch(heights, at - i * direction).r + fetch(heights, at + i * direction).r);
}
