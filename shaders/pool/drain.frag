#version 330 core
// A whirlpool in a steel ring.
#include "patch.glsl"

uniform float seconds;

void main() {
    float depth = -distance_at(cell);
    float arm = 0.5 + 0.5 * sin(6.2831853 * (4.0 * bearing() + 0.22 * depth - seconds));
    float fall = exp(-0.42 * max(depth - 1.0, 0.0));
    vec3 whirl = vec3(0.0, 0.02, 0.07) + fall * mix(vec3(0.0, 0.16, 0.34), vec3(0.5, 0.8, 0.95), arm * arm * arm);
    float sunward = distance_at(cell - vec2(0.6, 0.8)) + depth;
    vec3 steel = vec3(0.66, 0.70, 0.76) * (1.0 + 0.5 * sunward * (0.5 - depth));
    colour = vec4(mix(steel, whirl, within(1.0 - depth)), 1.0) * within(-depth);
    colour.a = max(colour.a, 0.4 * (1.0 - smoothstep(0.0, 2.5, -depth)));
}
