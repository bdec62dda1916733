#version 330 core
// What walls and shallows do to the light, painted at each edit for slopes.frag to add.
#include "pool.glsl"

uniform sampler2D wall;     // distances
uniform sampler2D shallow;  // speeds
noperspective in vec2 cell;
out vec4 slopes;

float shallowness(vec2 at) { return sqrt(max(1.0 - texture(shallow, layer_uv(shallow, at)).r, 0.0)); }

void main() {
    vec2 sunward = cell + 5.0 * SUN.xy;
    float shadow = 1.0 - smoothstep(-1.2, 2.2, texture(wall, layer_uv(wall, sunward)).r);
    float raised = shallowness(cell), ledge = shallowness(mix(cell, sunward, 0.6)) - raised;
    slopes = vec4(0.0, 0.0, 3.0 * shadow + 4.0 * max(ledge, 0.0), 0.52 * raised - 0.2 * min(ledge, 0.0));
}
