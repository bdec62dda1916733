#version 330 core
// A splash is a crown that opens and thins, and droplets that fly out of it. Each of those is a
// ring on a triangle of its own, a droplet being a ring of no radius.
#include "sprite.glsl"

uniform int parts;  // triangles to a splash
in vec4 splash;     // x, y, size in cells, and age from 0 to 1
noperspective out vec2 offset;  // from the ring's centre, in pixels
flat out vec4 ring;             // radius, half-width and softness in pixels, then opacity
flat out vec3 dim, bright;      // its colours, away from the sun and towards it

void main() {
    int part = gl_VertexID / 3 % parts;
    float size = splash.z / pixel, age = splash.w;
    float flight = 1.0 - (1.0 - age) * (1.0 - age);
    vec2 centre = vec2(0.0);
    if (part == 0) {
        ring = vec4(size * (0.4 + 1.1 * flight), 0.07 * size, 0.12 * size + 0.7, 0.75 - 2.0 * age);
    } else {
        vec3 random = hash(floor(16.0 * splash.xy) + vec2(part, 0));
        float height = sqrt(max(4.0 * age * (1.0 - age), 0.0));  // nearer the eye looks bigger
        float bead = size * (0.04 + 0.09 * random.z * random.z) * height;
        vec2 way = heading(TURN * (0.382 * float(part) + 0.1 * random.x));  // golden angles
        centre = size * (0.5 + (0.7 + 1.9 * random.y) * flight) * way;
        ring = vec4(0.0, bead, 0.7, 0.9 * min(bead, 1.0));
    }
    dim = develop(0.4 * SKYLIGHT);
    bright = develop(2.0 * (SUNLIGHT + SKYLIGHT));
    // A triangle's corners are twice as far out as its sides. An invisible one shrinks to a point.
    float reach = ring.w > 0.02 ? 2.0 * (ring.x + ring.y + ring.z) : 0.0;
    offset = reach * heading(TURN * float(gl_VertexID % 3) / 3.0);
    put(splash.xy + pixel * (centre + offset));
}
