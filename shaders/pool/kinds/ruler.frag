#version 330 core
// A ruler: a white line with a tick at each end and at every five cells, every other one long.
#include "../stroke.glsl"

const float REACH = 2.4;
const float ORDER = 3.0;

float from_tick(float at, float half_length) {
    return length(vec2(local.x - at, max(abs(local.y) - half_length, 0.0)));
}

void paint() {
    float tick = clamp(round(local.x / 5.0), 0.0, floor(stroke_length / 5.0));
    float ticks =
        min(from_tick(5.0 * tick, 1.8 - 0.8 * mod(tick, 2.0)), from_tick(stroke_length, 1.8));
    float outside = min(length(from_stroke()), ticks);
    lay(unlit(INK_COLOUR), within(outside - 0.5));
    lay(unlit(vec3(1.0)), within(outside - 0.22));
}
