#version 330 core
// A probe: a small ring of a float, in the colour of its trace.
#include "../stroke.glsl"

const float REACH = 2.2;
const float ORDER = 4.0;

const vec3 COLOURS[] = vec3[](PROBE_COLOURS);

void paint() {
    vec2 offset = from_stroke();
    float r = length(offset), round_tube = (r - 1.15) / 0.62;
    float shading = 0.75 + 0.35 * dot(dome(0.8 * round_tube * offset / max(r, 1e-3)), SUN);
    lay(unlit(INK_COLOUR), within(r - 2.1));
    lay(unlit(min(shading, 1.0) * COLOURS[int(number) % COLOURS.length()]),
        within(0.62 * (abs(round_tube) - 1.0)));
}
