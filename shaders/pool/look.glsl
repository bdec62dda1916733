// The current look, and what follows from it. looks/sunny.glsl explains what a look must declare.
#include "../noise.glsl"
#include "pool.glsl"

// Noise in [0, 1) with detail on three scales, turned so that its lattices do not line up.
float clouds(vec2 p) {
    const mat2 FINER = mat2(1.6, 1.3, -1.3, 1.6);
    return (4.0 * noise(p) + 2.0 * noise(FINER * p + 17.0) + noise(FINER * FINER * p)) / 7.0;
}

// A small light that the water mirrors, `miss` away from the ray. Where a pixel's rays fan out by
// more than its radius, it widens and dims to match, so that it does not sparkle at random.
float glint(vec2 miss, float radius, float fan2) {
    float width2 = radius * radius + fan2, core = max(1.0 - 0.25 * dot(miss, miss) / width2, 0.0);
    return core * core * core * radius * radius / width2;
}

#include "looks/{LOOK}.glsl"

// Where the sun's light comes to the floor, from a place on the surface, for each unit of depth.
const vec2 SLANT = -0.5 * SUN.xy;

// Linear light to the screen. This one curve stands for both a film and the screen's gamma: it
// deepens the shadows, and its shoulder turns the brightest light to white.
const float WHITE_POINT = 1.05, MID_GREY = 0.22;
vec3 develop(vec3 light) { return FILMIC ? WHITE_POINT * light / (light + MID_GREY) : sqrt(light); }

// What the floor's map holds for a paint at this depth: the square root of the light that it sends
// up. Eight bits of that have no visible steps.
vec3 submerged(vec3 paint, vec2 p, float depth) {
    return sqrt(max(paint * lamplight(p) * exp(-ABSORPTION * depth / DEPTH), 0.0));
}
