#version 330 core
// A brass bell that hangs from a yoke over a ring buoy. Its data are its colour, how near the waves
// have come to ringing it, and the time since it rang.
#include "../stroke.glsl"
#include "../colours.glsl"

const float REACH = 3.0;
const float ORDER = 3.0;
const float SHADOW = 0.8;

const vec3 BRASS = vec3(0.95, 0.56, 0.12);

// The distance outside a bell seen from its side, with its crown at the origin and its lip below.
float outside_bell(vec2 p, out float across) {
    float down = clamp(p.y, 0.0, 1.0), waist = 0.3 + 0.1 * down + 0.22 * pow(down, 5.0);
    across = clamp(p.x / waist, -1.0, 1.0);
    return p.y < 0.3 ? length(p - vec2(0.0, 0.3)) - 0.33 : max(0.85 * (abs(p.x) - waist), p.y - 1.0);
}

void paint() {
    vec2 middle = cell - from_stroke(), p = from_stroke() / size + 0.6 * water_slope(middle);
    float r = length(p), age = data.z, ringing = fade(0.0, 2.0, age);
    vec3 paint = paint_of(data.x);

#ifndef CASTING
    for (float ring = 0.0; ring < 3.0; ring++) {  // the sound, spreading
        float spread = 0.6 * age - 0.2 * ring;
        float shown = step(0.0, spread) * fade(0.3, 1.0, spread);
        lay(unlit(vec3(1.0, 0.95, 0.7)), 0.8 * shown * within(size * abs(r - 1.3 - 1.6 * spread) - 0.2));
    }
#endif
    lay(vec3(0.0), 0.35 * fade(0.0, 0.25, r - 1.25));
    lay(lit(vec3(0.02, 0.025, 0.035), vec3(0.0, 0.0, 1.0), 0.2), within(size * (r - 1.0)));
    vec2 tube = p / max(r, 0.01) * (r - 1.06) / 0.22;
    lay(lit(paint, dome(0.9 * tube), 0.7) + (0.15 + ringing) * paint, within(size * (abs(r - 1.06) - 0.22)));

    float swing = (0.3 * data.y + 0.3 * ringing) * sin(19.0 * seconds), across;
    vec2 q = facing(heading(swing), p + vec2(0.0, 0.66)) / 1.12;
    float outside = 1.12 * size * outside_bell(q, across);
    lay(lit(0.5 * BRASS, dome(vec2(0.0)), 0.6), within(size * (length(q - vec2(0.7 * swing, 1.05)) - 0.15)));
    vec3 metal = BRASS * (1.0 - 0.45 * fade(0.0, 0.035, abs(q.y - 0.84)));
    vec3 normal = dome(vec2(0.85 * across, -0.6 * fade(0.0, 0.3, q.y)));
    lay(lit(metal, normal, 0.9) + (0.25 + ringing) * metal, within(outside));

    // Its mark is on a tag, which the usual colour goes without.
    vec2 tag = (p - vec2(0.85, 0.8)) / 0.55;
    vec3 marked = mix(paint, ink_on(data.x), within(0.33 * size * outside_mark(data.x, tag / 0.6)));
    lay(lit(marked, dome(0.5 * tag), 0.4) + 0.15 * marked, step(0.5, data.x) * within(0.55 * size * (length(tag) - 1.0)));
}
