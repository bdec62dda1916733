#version 330 core
// A streak of driving rain. It falls away from the eye, so it gets smaller and slower.
#include "sprite.glsl"

uniform float clock, shower, lightning;
in float number;
noperspective out vec2 local;  // from -1 to 1, along and across
flat out vec4 tint;            // premultiplied

const vec2 WIND = vec2(62.0, 34.0);  // units that a drop drifts on its way down
const float FALLS = 2.5;             // a second
const float SHUTTER = 0.11;          // the share of the fall that a streak shows

vec2 seen(vec2 landing, float height) {
    return EYE.xy + (landing - WIND * height - EYE.xy) / (1.0 - 0.5 * height);
}

void main() {
    float falls = FALLS * clock + hash(vec2(number, -1.0)).x, height = 1.0 - fract(falls);
    vec3 random = hash(vec2(number, floor(falls)));
    vec2 landing = to_units(mix(span.xy, span.zw, 1.2 * random.xy - 0.05));
    vec2 head = seen(landing, height), tail = seen(landing, height + SHUTTER);
    float width = 0.1 + 0.3 * height * height, shown = max(width, 1.2 * pixel / unit);
    local = corner();
    vec2 side = normalize(tail - head + 1e-4).yx * vec2(-1.0, 1.0);
    float opacity =
        shower * (0.12 + 0.4 * random.z * random.z) * fade(0.5, 1.0, height) * sqrt(width / shown);
    tint = vec4(develop(5.0 * SKYLIGHT * (1.0 + 2.0 * lightning)), 1.0) * opacity;
    put(to_cells(mix(head, tail, 0.5 + 0.5 * local.x) + shown * local.y * side));
}
