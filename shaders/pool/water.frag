#version 330 core
// The water's colour. This is the only pass over every pixel, so it reads just two textures.
#include "light.glsl"

uniform sampler2D surface;  // see surface.frag
uniform sampler2D glazes;   // see floor.frag
flat in vec2 glaze_scale;   // see water.vert
out vec4 colour;

const vec3 GROUT = vec3(0.27, 0.73, 0.85);
const vec3 BLEACH = vec3(0.135, 0.1, 0.07);  // sun washes the blue out, and shade deepens it

// A joint shows by the share of the pixel that it covers, so it stays sharp where a ripple
// magnifies it. It is never thinner than a pixel, and so hides the step from glaze to glaze.
float joint(vec2 within, vec2 footprint) {
    vec2 width = max(footprint, 0.05);
    vec2 share = (abs(within) + 0.5 * (width - 1.0)) / footprint;
    return clamp(max(share.x, share.y) + 0.5, 0.0, 1.0);
}

// A tile is slightly domed, and darkest at the edges that face away from the sun.
float bevel(vec2 within) {
    vec2 edge = within * within;
    return dot(edge * edge, 4.0 * within + 1.7);
}

void main() {
    vec4 here = texture(surface, uv);
    vec2 spot = here.xy, within = fract(spot) - 0.5;
    vec2 footprint = max(fwidth(spot), 1e-5);  // of this pixel on the floor
    vec3 glaze = texture(glazes, spot * glaze_scale + 0.5).rgb * (1.0 - bevel(within));
    vec3 paint = mix(glaze, GROUT, joint(within, footprint));

    vec3 water = paint * (1.15 - 0.15 * here.z) + (caustic(here.z) - 1.0) * paint.g * BLEACH;
    colour = vec4(water + here.w * SKY + glint(spot - sunspot, footprint), 1.0);
}
