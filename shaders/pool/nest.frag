#version 330 core
// A wreath of straw around a golden bed.
#include "../noise.glsl"
#include "patch.glsl"

const vec3 STRAW = vec3(0.98, 0.80, 0.42), TWIG = vec3(0.52, 0.32, 0.14);

void main() {
    float out_by = distance_at(cell), turns = bearing();
    float bed = within(out_by);
    float litter = 0.0;  // loose straws, lying five ways
    for (int way = 0; way < 5; way++) {
        vec2 along = vec2(cos(0.63 * float(way)), sin(0.63 * float(way)));
        vec2 p = vec2(0.14 * dot(cell, along), 1.5 * dot(cell, vec2(-along.y, along.x)));
        litter = max(litter, smoothstep(0.68, 0.85, noise(p + 31.0 * float(way))));
    }
    colour = vec4(mix(STRAW, TWIG, 0.34 - 0.34 * litter + 0.5 * smoothstep(-6.0, 0.0, out_by)), 1.0) * bed;
    colour += (1.0 - bed) * vec4(0.0, 0.0, 0.0, 0.4) * (1.0 - smoothstep(0.5, 3.0, out_by));
    // Each strand winds in and out a whole number of times, and hides those before it.
    for (int strand = 0; strand < 9; strand++) {
        vec3 random = hash(vec2(strand, 7));
        float wind = sin(6.2831853 * (turns * float(4 + strand % 5) + random.x));
        float off = abs(out_by + 0.9 + 1.6 * (random.y - 0.5) + 1.25 * wind), girth = 0.42;
        vec3 paint = mix(TWIG, STRAW, 0.15 + 0.085 * float(strand) + 0.2 * random.z);
        paint *= 1.05 - 0.45 * off * off / (girth * girth);
        colour = mix(colour, vec4(paint, 1.0), within(off - girth));
    }
}
