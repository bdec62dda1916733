#version 330 core
// A splash is a crown that opens and thins, and droplets that fly out of it. Each of those is a
// ring on a triangle of its own, a droplet being a ring of no radius.
#include "../noise.glsl"
#include "sprite.glsl"

uniform float pixel;  // cells to a pixel
uniform int parts;    // triangles to a splash
in vec4 splash;       // x, y, size in cells, and age from 0 to 1
out vec2 offset;      // from the ring's centre, in pixels
flat out vec4 ring;   // radius, half-width and softness in pixels, then opacity

const float TURN = 6.2831853;

vec2 towards(float turns) { return vec2(cos(TURN * turns), sin(TURN * turns)); }

void main() {
    int part = gl_VertexID / 3 % parts;
    float size = splash.z / pixel, age = splash.w;
    float flight = 1.0 - (1.0 - age) * (1.0 - age);
    vec2 centre = vec2(0.0);
    if (part == 0) {
        ring = vec4(size * (0.35 + 1.3 * flight), 0.1 * size, 0.12 * size + 0.7, 0.8 - 2.0 * age);
    } else {
        vec3 random = hash(floor(16.0 * splash.xy) + vec2(part, 0));
        float height = sqrt(max(4.0 * age * (1.0 - age), 0.0));  // nearer the eye looks bigger
        float bead = size * (0.07 + 0.1 * random.z) * height;
        vec2 heading = towards(0.382 * part + 0.1 * random.x);  // golden angles spread evenly
        centre = size * (0.5 + (0.9 + 1.5 * random.y) * flight) * heading;
        ring = vec4(0.0, bead, 0.7, 0.9 * min(bead, 1.0));
    }
    // A triangle's corners are twice as far out as its sides. An invisible one shrinks to a point.
    float reach = ring.w > 0.02 ? 2.0 * (ring.x + ring.y + ring.z) : 0.0;
    offset = reach * towards(float(gl_VertexID % 3) / 3.0);
    place(splash.xy + pixel * (centre + offset));
}
