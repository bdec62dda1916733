#version 330 core
// Green water that shows exactly where no stone can land, with pads and a few flowers on it.
#include "../noise.glsl"
#include "patch.glsl"

const float SPACING = 8.0;  // cells between pads, which lie in rows like bricks

void main() {
    float out_by = distance_at(cell);
    colour = vec4(0.08, 0.5, 0.2, 1.0) * within(out_by) * (0.26 + 0.4 * smoothstep(-0.9, -0.4, out_by));

    float row = floor(cell.y / (0.87 * SPACING)), shift = 0.5 * mod(row, 2.0);
    vec2 slot = vec2(floor(cell.x / SPACING + shift), row);
    vec3 random = hash(slot);
    float radius = SPACING * (0.23 + 0.13 * random.z);
    vec2 centre = (slot + vec2(0.5 - shift, 0.5)) * vec2(1.0, 0.87) * SPACING;
    centre += (random.xy - 0.5) * (0.85 * SPACING - 2.0 * radius);
    vec2 p = cell - centre;
    float there = step(distance_at(centre), -0.3), from = length(p);
    float angle = abs(fract(atan(p.y, p.x + 1e-6) / 6.2831853 + 9.0 * random.x) - 0.5) * 6.2831853;

    vec3 leaf = mix(vec3(0.22, 0.58, 0.22), vec3(0.52, 0.78, 0.28), random.y);
    leaf *= 0.96 + 0.05 * cos(9.0 * angle) * from / radius - 0.035 * dot(p, vec2(0.6, 0.8));
    leaf *= 1.0 + 0.2 * smoothstep(radius - 0.6, radius - 0.2, from);
    colour = mix(colour, vec4(leaf, 1.0), there * within(max(from - radius, from * (0.22 - angle))));

    float petals = radius * (0.42 + 0.3 * abs(cos(3.0 * angle)));
    vec3 flower = mix(vec3(1.0, 0.93, 0.96), vec3(1.0, 0.5, 0.72), min(from / petals, 1.0));
    flower = mix(flower, vec3(1.0, 0.8, 0.2), within(from - 0.45));
    colour = mix(colour, vec4(flower, 1.0), there * step(0.88, fract(37.0 * random.z)) * within(from - petals));
}
