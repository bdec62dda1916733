#version 330 core
// The views that show how the water is made.
#include "facet.glsl"

uniform int view;  // 1 for normals, 2 for foam, 3 for the mesh
uniform float quads;
out vec4 colour;

// A hue for each level, blending as the mesh morphs, under the lines of that level's grid.
vec3 mesh(float level) {
    vec3 hue = 0.55 + 0.35 * cos(1.3 * level + vec3(0.0, 2.1, 4.2));
    vec2 cells = place.xy * quads, footprint = fwidth(cells);
    float width = exp2(floor(level + 1e-3));
    vec2 lines = abs(fract(cells / width + 0.5) - 0.5) * width / footprint;
    float crowding = min(max(footprint.x, footprint.y) / width * 2.0, 1.0);
    return hue * mix(0.45 + 0.55 * min(min(lines.x, lines.y), 1.0), 0.75, crowding);
}

void main() {
    float milk;
    Facet here = facet(milk);
    vec3 normals = 0.5 + 0.5 * normalize(vec3(-2.0 * here.slope, 1.0));
    vec3 pinched = vec3(0.03, 0.07, 0.15) + vec3(0.9, 0.3, 0.0) * max(here.pinch, 0.0);
    vec3 foam = mix(pinched, vec3(1.0), milk);
    colour = vec4(view == 1 ? normals : view == 2 ? foam : mesh(state.w), 1.0);
}
