#version 330 core
// The stone rim and the wooden deck beyond it, painted once. Over the water it is clear, but the
// deck's colours go on there for wall.frag.
#include "../noise.glsl"
#include "pool.glsl"

noperspective in vec2 cell;
out vec4 land;

const float WIDTH = 1.5;  // of the rim, in tiles
const vec3 TEAK = vec3(0.72, 0.53, 0.36);

// 1 on a line of the given half-width, where `distance` is 0.
float line(float distance, float half_width) {
    float soft = pixel / tile;
    return 1.0 - smoothstep(half_width - soft, half_width + soft, abs(distance));
}

vec3 rim(vec2 p, float inland) {
    vec2 past = abs(p) - half_pool();
    float along = (past.x > past.y ? p.y : p.x) / 3.0 + 0.5;
    vec3 colour = STONE * (0.93 + 0.04 * hash(vec2(floor(along), 0.0)).x + 0.05 * noise(14.0 * p));
    colour *= 1.0 - 0.3 * line(3.0 * (fract(along + 0.5) - 0.5), 0.015);

    // The edge is rounded over, so it leans towards the water.
    vec2 outward = vec2(shore(p + vec2(0.01, 0.0)), shore(p + vec2(0.0, 0.01))) - inland;
    float lean = 1.0 - smoothstep(-0.08, 0.26, inland);
    vec3 normal = normalize(vec3(-150.0 * lean * outward, 1.0));
    return colour * (0.6 + 0.5 * max(dot(normal, SUN), 0.0));
}

vec3 deck(vec2 p, float past_rim) {
    float row = floor(p.y / 1.2);
    float along = p.x / 11.0 + hash(vec2(row, 1.0)).x;
    vec3 random = hash(vec2(floor(along), row));
    float grain = noise(vec2(0.5, 13.0) * p + 90.0 * random.y);
    vec3 colour = TEAK * (0.86 + 0.14 * random.x + 0.12 * grain);
    float gap = max(line(1.2 * (fract(p.y / 1.2 + 0.5) - 0.5), 0.03),
                    line(11.0 * (fract(along + 0.5) - 0.5), 0.015));
    return colour * (1.0 - 0.5 * gap) * (1.0 - 0.4 * exp(-7.0 * past_rim));
}

void main() {
    vec2 p = to_tiles(cell);
    float inland = shore(p), soft = 0.7 * pixel / tile;
    float past_rim = inland - WIDTH;
    float wooden = inland < -soft ? 1.0 : smoothstep(-soft, soft, past_rim);
    land = vec4(mix(rim(p, inland), deck(p, abs(past_rim)), wooden), smoothstep(-soft, soft, inland));
}
