#version 330 core
// The glaze of each tile as it looks through still water, painted once at one texel a tile.
#include "../noise.glsl"
#include "pool.glsl"

noperspective in vec2 cell;  // here the tile's middle, in tiles from the centre
out vec4 glaze;

const vec3 ABSORPTION = vec3(1.05, 0.22, 0.10);  // water takes red first
const vec3 PALE = vec3(0.56, 0.86, 0.84);
const vec3 AQUA = vec3(0.26, 0.68, 0.80);
const vec3 COBALT = vec3(0.14, 0.30, 0.58);

void main() {
    vec2 at = floor(cell), up = abs(up_the_walls(at + 0.5)), inside = half_floor - abs(at + 0.5);
    float row = ceil(max(up.x, up.y));  // of a wall, from 1 at its foot
    bool band = floor(min(inside.x, inside.y)) == 1.0;
    vec3 random = hash(at);
    vec3 colour = band || row >= WALL_ROWS
        ? COBALT * (0.85 + 0.3 * random.x)
        : mix(PALE, AQUA, 0.65 * random.x * random.x + 0.35 * noise(0.25 * at + 40.0));

    float depth = 0.6 + 0.9 * smoothstep(-1.2, 1.2, dot(at / half_floor, vec2(0.9, 0.3)));
    if (row > 0.0) {
        depth *= 1.0 - 0.15 * row;
        colour *= vec3(0.55, 0.68, 0.8) + 0.06 * row;  // the sun only grazes a wall
    }
    glaze = vec4(colour * (0.97 + 0.05 * random.y) * exp(-ABSORPTION * depth), 1.0);
}
