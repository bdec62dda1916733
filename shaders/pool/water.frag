#version 330 core
// The water's light at every pixel, before it is developed.
#include "water.glsl"

uniform int taps;  // of the floor: 1 or 4
out vec4 light;

// Blue bends more than red, so the slanting sun lays each colour's net a little apart.
const vec2 DISPERSION = 0.015 * DEPTH * SLANT;

// The mean of the floor within a pixel, which takes in more of it where a ripple shrinks it.
vec4 floor_seen(vec2 spot) {
    vec2 dx = dFdx(spot - uv), dy = dFdy(spot - uv), tap = taps > 1 ? vec2(0.2, 0.5) : vec2(0.0);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < taps; i++) {
        sum += textureLod(floor_map, spot + tap.x * dx + tap.y * dy, 0.0);
        tap = vec2(-tap.y, tap.x);
    }
    return sum / float(taps);
}

void main() {
    vec2 slope = texture(slopes, uv).xy, spot = refracted(slope), fringe = DISPERSION * unit_uv;
    vec3 caustic = vec3(texture(caustics, sunlit(spot) - fringe).r,
                        texture(caustics, sunlit(spot)).r,
                        texture(caustics, sunlit(spot) + fringe).r);
    vec4 ground = floor_seen(spot);
    vec3 below = from_floor(ground.rgb, ground.a * caustic) * (1.0 + sheen(slope));
    light = vec4(below + reflected(slope, 0.45) + MIRROR_TINT * glimmer(slope), 1.0);
}
