#version 330 core
// The sky as the water sees it: a small stereographic map, with the zenith in the middle.
#include "light.glsl"
#include "clouds.glsl"

noperspective in vec2 cell;  // from -1 to 1
out vec4 light;

void main() {
    vec3 ray = normalize(vec3(2.0 * cell.x, max(1.0 - dot(cell, cell), 0.0), 2.0 * cell.y));
    vec4 veil = cloud(ray);
    veil.a *= 0.35 + 0.55 * gloom;  // ripples blur the clouds
    light = vec4(mix(air(ray), veil.rgb, veil.a), 1.0);
}
