#version 330 core
// A rubber duck: a few eggs that melt into one field of heights.
// Its data are its heading, the water's slope under it and its colour, and then how squashed it is.
#include "../stroke.glsl"
#include "../colours.glsl"

const float REACH = 7.4;
const float ORDER = 9.0;
const float SHADOW = 1.0;

const float RADIUS = 4.4;  // in cells. Within the duck this is 1, and x is ahead.
const vec3 BEAK = vec3(1.0, 0.17, 0.01);

// The height of an egg's top. Past its outline this falls away below its middle.
float egg(vec2 p, vec3 radii, float middle) {
    float room = 1.0 - dot(p / radii.xy, p / radii.xy);
    return room > 0.0 ? middle + radii.z * sqrt(room) : middle + 6.0 * room;
}

float melt(float a, float b, float softness) {
    float near = max(softness - abs(a - b), 0.0);
    return max(a, b) + 0.25 * near * near / softness;
}

// Cells outside an ellipse, near its outline.
float outside(vec2 p, vec2 radii) { return RADIUS * size * radii.y * (length(p / radii) - 1.0); }

vec2 body_radii(vec2 p) {
    float tail = clamp(-p.x - 0.3, 0.0, 1.0);
    return vec2(0.98 + 0.22 * tail, 0.86 - 0.5 * tail * tail);
}

float back(vec2 p) {
    float body = egg(p + vec2(0.12, 0.0), vec3(body_radii(p), 0.6), 0.0);
    vec2 wing = vec2(p.x + 0.28, abs(p.y) - 0.56 - 0.2 * p.x);
    float feathers = 0.012 * sin(42.0 * wing.y) * fade(-0.25, 0.1, wing.x);
    body = melt(body, egg(wing, vec3(0.5, 0.22, 0.2), 0.36) + feathers, 0.1);
    return melt(body, egg(p + vec2(1.0, 0.0), vec3(0.3, 0.24, 0.25), 0.42), 0.3);
}

// Light goes a little way through rubber, so its shade is warm and never black.
vec3 rubber(vec3 paint, vec2 slope, float sun) {
    return lit(paint, dome(slope), 0.85, sun) + paint * paint * (0.06 * SUNLIGHT.r + 0.2);
}

void paint() {
    vec2 forward = heading(data.x), rock = -4.0 * data.yz * level_off(dot(data.yz, data.yz), 0.04);
    vec2 p = facing(forward, from_stroke()) / (RADIUS * size), sun = facing(forward, SUN.xy);
    p *= 1.0 + more.x * vec2(0.22, -0.16);
    vec2 lean = facing(forward, rock + 0.7 * (to_units(cell) - EYE.xy) / EYE.z), e = vec2(0.01, 0.0);

    // It turns its head down the slope, which is where it will go, and now and then glances about.
    float glance = sin(0.9 * clock + 5.0 * number) * sin(0.37 * clock + number);
    vec2 gaze = heading(0.7 * glance * glance * glance + 2.5 * facing(forward, rock).y);
    vec2 neck_at = p - lean - vec2(0.38, 0.0);
    vec2 head = facing(gaze, neck_at), beak = head - vec2(0.53, 0.0);
    bool blinks = fract(0.27 * clock + 0.618 * number + 0.5) < 0.035 || abs(more.x) > 0.4;
    vec3 paint = paint_of(data.w);

    float hull = outside(p + vec2(0.12, 0.0), body_radii(p));
    lay(vec3(0.0), 0.35 * fade(0.0, 0.9, hull));
    vec2 rise = (vec2(back(p + e), back(p + e.yx)) - back(p)) / e.x;
    float neck = smoothstep(0.42, 0.75, length(head));
    float sunny = smoothstep(0.45, 0.62, length(neck_at + 0.6 * sun));
    vec2 slope = -rise * inversesqrt(1.0 + dot(rise, rise));
    vec2 badge = (from_stroke() / (RADIUS * size) + 0.66 * forward) / 0.42;
    float marked = step(0.5, data.w) * within(0.42 * RADIUS * size * outside_mark(data.w, badge));
    vec3 body = rubber(paint, unfacing(forward, slope + 0.5 * lean), sunny);
    body = mix(body, 0.8 * ink_on(data.w), marked);
    lay(body * mix(vec3(0.75, 0.55, 0.5), vec3(1.0), neck), within(hull));

    // The beak, the head and the eyes are lit as one.
    vec2 eye = head - vec2(0.24, 0.3 * sign(head.y));
    float on_beak = within(outside(beak, vec2(0.38, 0.31))), on_head = within(outside(head, vec2(0.54)));
    float on_eye = within(outside(eye, vec2(0.105, blinks ? 0.025 : 0.085)));
    float covered = max(on_beak, on_head), headed = on_head / max(covered, 1e-4);
    vec3 face = mix(mix(BEAK, paint, headed), vec3(0.005), on_eye);
    slope = mix(mix(0.8 * beak / vec2(0.38, 0.31), head / 0.54, headed), eye / 0.11, on_eye);
    lay(rubber(face, unfacing(forward, unfacing(gaze, slope)), 1.0), covered);
}
