#version 330 core
// A splash: a white crown that opens and thins, and droplets that fly out of it.
#include "noise.glsl"

uniform float pixel;  // cells to a pixel
in vec2 offset;
flat in vec4 about;   // x, y, radius, age
out vec4 spray;       // premultiplied

const float TURN = 6.2831853;
const float DROPLETS = 11.0;

void main() {
    float age = about.w, soft = pixel / about.z;
    float flight = 1.0 - (1.0 - age) * (1.0 - age);

    float ring = abs(length(offset) - 0.35 - 1.3 * flight);
    float crown = (1.0 - smoothstep(0.0, 0.22 + soft, ring)) * (1.0 - smoothstep(0.0, 0.5, age));

    // Each droplet keeps to its own sector, so a pixel need look at only one.
    float sector = floor(atan(offset.y, offset.x + 1e-6) / TURN * DROPLETS + 0.5);
    vec3 random = hash(floor(16.0 * about.xy) + vec2(sector, 0.0));
    float angle = (sector + 0.5 * (random.x - 0.5)) * TURN / DROPLETS;
    vec2 droplet = (0.5 + (0.9 + 1.5 * random.y) * flight) * vec2(cos(angle), sin(angle));
    float size = (0.07 + 0.1 * random.z) * sqrt(max(4.0 * age * (1.0 - age), 0.0));  // up, then down
    float bead = (1.0 - smoothstep(size - soft, size + soft, distance(offset, droplet)))
        * min(size / soft, 1.0);

    spray = vec4(0.94, 0.99, 1.0, 1.0) * max(0.75 * crown, 0.9 * bead);
}
