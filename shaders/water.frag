#version 330 core
// The water's colour. This is the only pass over every pixel, so it reads just two textures.
#include "noise.glsl"
#include "pool.glsl"
#include "refraction.glsl"

uniform sampler2D surface;  // see surface.frag
uniform sampler2D tiles;    // see floor.frag
in vec2 cell;
out vec4 colour;

const vec3 SKY = vec3(0.78, 0.95, 1.0);
const vec3 SUNLIGHT = vec3(1.0, 0.97, 0.86);
const vec3 BLEACH = vec3(0.105, 0.085, 0.06);  // strong light washes the blue out
const vec3 FRINGE = vec3(0.05, 0.0, -0.05);  // red bends less than blue

// Light on the floor is 1/|focus|. Softening keeps it finite, and its lines wider than a pixel.
vec3 caustics(float focus) {
    float soft = 0.02 + 0.1 * pixel * pixel;
    vec3 area = focus + FRINGE * (1.0 - focus);
    area = max(area, -0.4 * area);  // past the focus, rays cross and overlap
    return sqrt(1.0 + soft) * inversesqrt(area * area + soft);
}

// The sun's image, where the surface tilts halfway to it. Spread over a pixel, it dims to match.
float glint(vec2 slope) {
    const float WIDTH2 = 0.00005;
    vec2 miss = slope + 0.11 * SUN.xy + 0.0011 * to_tiles(cell);
    vec2 blur = fwidth(slope);
    float width2 = WIDTH2 + 0.5 * dot(blur, blur);
    float core = width2 / (width2 + dot(miss, miss));
    return 2.6 * core * core * WIDTH2 / width2;
}

void main() {
    vec4 here = texture(surface, grid_uv(cell));
    vec2 seen = refracted(cell, here.xy);
    vec4 bottom = texture(tiles, grid_uv(seen));

    // Where ripples squeeze the floor, joints thinner than a pixel fade instead of flickering.
    vec2 footprint = fwidth(seen) / pixel;
    float detail = min(1.0, 1.5 / max(footprint.x, footprint.y));
    vec3 glaze = bottom.rgb + (bottom.a - 0.5) * detail;

    vec3 light = caustics(here.z);
    vec3 water = glaze * (1.32 - 0.32 * inversesqrt(light));
    water += (light - 1.0) * BLEACH * (0.25 + bottom.g);
    water *= 1.0 - dot(here.xy, SUN.xy);  // faces turned to the sun are brighter
    water = mix(water, SKY, here.w) + glint(here.xy) * SUNLIGHT;
    colour = vec4(water + dither(), 1.0);
}
