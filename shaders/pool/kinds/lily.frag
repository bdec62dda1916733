#version 330 core
// Lily pads, with a few flowers. They crowd up to the edge of the zone where no stone can land.
#include "../layer.glsl"

const float REACH = 2.5;
const float ORDER = -1.0;
const float SHADOW = 0.92;
const bool ROCKS = true;

const vec3 DARK = vec3(0.025, 0.1, 0.022), LIGHT = vec3(0.115, 0.25, 0.04),
           WITHERED = vec3(0.36, 0.25, 0.04);

// `q` is in cells from the pad's middle.
void pad(vec2 q, float radius, vec3 random) {
    vec2 own = facing(heading(TURN * random.x), q);
    float r = length(q) / radius, angle = atan(own.y, own.x + 1e-6);
    float wavy = sin(5.0 * angle + 20.0 * random.y) + 0.6 * sin(9.0 * angle);
    float notch = length(q) * (0.1 + 0.14 * random.y - abs(angle));
    float outside = max(radius * (r - 1.0 + 0.016 * wavy), notch);
    lay(vec3(0.0), 0.35 * fade(0.8, 1.05, length(q + 0.6 * SUN.xy) / (radius + 0.3)));

    float veins = fade(0.0, 0.16, r * abs(fract(2.2 * angle) - 0.5) * radius / 2.2) * (1.0 - r);
    vec3 leaf =
        mix(DARK, LIGHT, 0.8 * random.z + 0.3 * noise(0.6 * own + 50.0 * random.x) + 0.5 * veins);
    leaf = mix(leaf, WITHERED, smoothstep(0.82, 1.1, r) * random.y + 0.5 * step(0.95, random.y));
    vec2 cupped = -q / radius * (0.08 + smoothstep(0.7, 1.0, r) * (0.25 + 0.14 * wavy));
    lay(lit(leaf, dome(cupped + 0.25 * (random.xy - 0.5)), 0.36), within(outside));
}

// Three whorls of pointed petals round a yellow heart.
void flower(vec2 q, vec3 random) {
    float r = length(q), angle = atan(q.y, q.x + 1e-6) / TURN;
    vec3 tips = mix(vec3(0.95, 0.25, 0.48), vec3(0.95, 0.85, 0.85), step(0.6, random.x));
    for (int whorl = 0; whorl < 3; whorl++) {
        float across = 2.0 * fract(angle * float(9 - whorl) + 0.4 * float(whorl) + random.y) - 1.0;
        float tip = 2.7 - 0.62 * float(whorl),
              edge = tip * (1.0 - 0.3 * abs(across) - 0.2 * across * across);
        lay(vec3(0.0), 0.35 * fade(-0.2, 0.45, r - edge));
        vec3 petal = mix(vec3(0.95, 0.88, 0.88), tips, smoothstep(0.3, 1.0, r / tip));
        lay(lit(petal, dome(-0.13 * float(whorl + 1) * q / max(r, 0.1)), 0.1), within(r - edge));
    }
    lay(lit(vec3(0.95, 0.55, 0.03) * (0.6 + 0.6 * noise(6.0 * q)), dome(q), 0.0), within(r - 0.55));
}

// The pads of one size. Each square of a lattice has one, and only the nearest four reach here.
void pads(float apart, float salt) {
    vec2 first = floor(cell / apart - 0.5);
    for (int i = 0; i < 4; i++) {
        // The even squares come first, so that two pads overlap the same way at every pixel.
        vec2 square = first + mod(first + vec2(i & 1, i >> 1), 2.0);
        vec3 where = hash(square + salt), random = hash(square.yx - salt);
        vec2 centre = apart * (square + 0.5 + 0.6 * (where.xy - 0.5));
        float radius = min(apart * (0.36 + 0.2 * where.z), 0.9 - distance_at(centre));
        vec2 q = cell - centre;
        if (radius < 0.28 * apart || length(q) > radius + 1.0) continue;
        pad(q, radius, random);
        if (radius > 3.4 && fract(31.0 * random.z) < 0.2) flower(q, where);
    }
}

void paint() {
    pads(3.7, 100.0);
    pads(8.6, 200.0);
}
