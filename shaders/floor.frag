#version 330 core
// The tiled basin as it looks through still water, painted once.
#include "noise.glsl"
#include "pool.glsl"

in vec2 cell;
out vec4 tiles;  // rgb: glaze, tinted and shaded. a: 0.5 + the fine detail of joints and bevels

const float INSET = 1.0;                       // the walls' width in the picture, in tiles
const vec3 ABSORPTION = vec3(1.05, 0.22, 0.10);  // water takes red first
const vec3 PALE = vec3(0.56, 0.86, 0.84);
const vec3 AQUA = vec3(0.26, 0.68, 0.80);
const vec3 COBALT = vec3(0.14, 0.30, 0.58);

// Joints and bevels, for tiles that are `size` across in the picture.
float relief(vec2 at, vec2 size) {
    vec2 p = (fract(at) - 0.5) * size;
    float edge = box(p, 0.5 * size - 0.022, 0.07), soft = pixel / tile;
    float joint = smoothstep(-soft, soft, edge);
    float bevel = smoothstep(-0.09 - soft, 0.0, edge);
    vec2 outward = p / size;
    float facing = dot(outward * abs(outward), SUN.xy) * 4.0;
    return mix(bevel * (0.1 * facing - 0.09), 0.17, joint);
}

vec3 glaze(vec2 at, bool dark) {
    vec3 random = hash(floor(at));
    float drift = noise(0.25 * floor(at) + 40.0);
    vec3 colour = dark ? COBALT * (0.85 + 0.3 * random.x)
                       : mix(PALE, AQUA, 0.6 * random.x * random.x + 0.4 * drift);
    return colour * (0.965 + 0.03 * random.y + 0.05 * noise(2.5 * at + 50.0 * random.z));
}

void main() {
    vec2 p = to_tiles(cell);
    vec2 half_floor = half_pool() - INSET;
    vec2 past = abs(p) - half_floor;
    float wall = max(past.x, past.y) / (INSET - RIM);  // 0 at a wall's foot, 1 at the surface

    // Whole tiles fill the floor. The walls lean in, as the eye is above the middle.
    vec2 count = max(round(half_floor), 1.0);
    vec2 at = p / half_floor * count, size = half_floor / count;
    vec2 from_edge = count - abs(floor(at) + 0.5);
    bool dark = floor(min(from_edge.x, from_edge.y)) == 1.0;
    float depth = 0.6 + 0.9 * smoothstep(-1.2, 1.2, dot(p / half_pool(), vec2(0.9, 0.3)));
    float light = sunlit(p);
    if (wall > 0.0) {
        bool side = past.x > past.y;
        vec2 along = p / (half_floor + max(past.x, past.y)) * count;
        at = vec2(side ? along.y : along.x, 3.0 * wall + 100.0);
        size = vec2(1.0, (INSET - RIM) / 3.0);
        dark = wall > 2.0 / 3.0;
        depth *= 1.0 - 0.5 * min(wall, 1.0);
        light *= side ? 0.7 : 0.85;
    }
    float corner = 1.0 - 0.16 * exp(-2.0 * abs(wall));  // less sky reaches a wall's foot

    vec3 shade = mix(vec3(0.42, 0.58, 0.72), vec3(1.0), light) * corner;
    vec3 colour = glaze(at, dark) * exp(-ABSORPTION * depth) * shade;
    tiles = vec4(colour + dither(), 0.5 + relief(at, size) * shade.g);
}
