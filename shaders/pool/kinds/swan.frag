#version 330 core
// A swan, whose neck lies curled on its back until it wakes. Round it runs a gauge of its alarm.
// Its data are that alarm and how far it has lifted its head, both from 0 to 1.
#include "../stroke.glsl"

const float REACH = 2.6;
const float ORDER = 8.0;
const float SHADOW = 1.0;

const vec3 WHITE = vec3(0.92, 0.9, 0.86), BEAK = vec3(1.0, 0.2, 0.02), BLACK = vec3(0.01);
const int NECK = 12;  // straight pieces

// The swan so far, which is lit just once. Within it, x is ahead and its radius is 1.
vec4 plumage = vec4(0.0);  // its paint, premultiplied
vec2 slope = vec2(0.0);

// Adds a rounded oval that lies `way`, and the soft shade that it throws on what is under it.
void oval(vec2 p, vec2 way, vec2 radii, vec3 paint, float shade) {
    vec2 q = facing(way, p) / radii;
    float outside = size * radii.y * (length(q) - 1.0), share = within(outside);
    plumage = mix(plumage, vec4(0.0, 0.0, 0.0, 1.0), shade * fade(0.0, 0.7, outside));
    plumage = mix(plumage, vec4(paint, 1.0), share);
    slope = mix(slope, unfacing(way, 0.8 * q), share);
}

// A point of the neck, from 0 at the breast to 1 at the head.
vec2 neck(float share, float raised) {
    vec2 curled = vec2(0.62, -0.04) + 0.44 * heading(-1.3 + 3.9 * share) * vec2(1.15, 0.85);
    curled.x -= 0.25 * share * share;
    return mix(curled, vec2(0.65 + 1.0 * share, 0.1 * sin(6.3 * share)), raised);
}

// The distance outside a letter Z of radius 1.
float outside_z(vec2 p) {
    float bars = length(vec2(max(abs(p.x) - 0.8, 0.0), abs(p.y) - 1.0));
    vec2 way = normalize(vec2(-0.8, 1.0));
    return min(bars, length(p - way * clamp(dot(p, way), -1.28, 1.28))) - 0.22;
}

void paint() {
    vec2 offset = from_stroke() / size, middle = cell - from_stroke();
    float alarm = data.x, raised = smoothstep(0.0, 1.0, data.y), stirred = smoothstep(0.45, 1.0, alarm);
    vec2 forward = heading((fract(0.618 * number) < 0.5 ? -2.75 : -0.4) + 0.05 * stirred * sin(21.0 * seconds));
    vec2 p = facing(forward, offset + 0.8 * water_slope(middle)) / (1.0 + 0.02 * sin(1.7 * clock));

#ifndef CASTING
    float turned = 0.5 - atan(offset.x, offset.y) / TURN, ring = size * abs(length(offset) - 1.62);
    vec3 warning = unlit(mix(vec3(1.0, 0.92, 0.5), vec3(1.0, 0.25, 0.2), stirred));
    lay(unlit(vec3(1.0)), 0.25 * within(ring - 0.12) * (1.0 - raised));
    lay(warning, 0.9 * within(ring - 0.45) * step(turned, alarm - 0.01) * (1.0 - raised));
#endif
    oval(p + vec2(0.85, 0.0), vec2(1.0, 0.0), vec2(0.55, 0.24), 0.9 * WHITE, 0.3);
    oval(p, vec2(1.0, 0.0), vec2(1.02, 0.62), 0.9 * WHITE, 0.3);

    // Each wing is a fan of feathers, which it spreads as it wakes.
    float spread = 0.2 * stirred + raised * (0.9 + 0.25 * sin(14.0 * seconds));
    vec2 side = vec2(1.0, p.y < 0.0 ? 1.0 : -1.0), way = heading(0.45 * spread - 0.16);
    vec2 fanning = heading(0.075 + 0.2 * spread);
    for (float feather = 0.0; feather < 5.0; feather++) {
        float reach = 0.72 - 0.065 * feather + 0.2 * raised;
        vec2 shoulder = vec2(0.35, -0.33) + feather * vec2(0.03, -0.03);
        oval(p + side * (reach * way - shoulder), side * way, vec2(reach, 0.17), WHITE, 0.2);
        way = unfacing(fanning, way);
    }

    vec2 nearest = vec2(9.0), from = neck(0.0, raised);
    for (int piece = 1; piece <= NECK; piece++) {
        vec2 on = neck(float(piece) / float(NECK), raised) - from;
        vec2 gap = p - from - on * clamp(dot(p - from, on) / dot(on, on), 0.0, 1.0);
        if (dot(gap, gap) < dot(nearest, nearest)) nearest = gap;
        from += on;
    }
    oval(nearest, vec2(1.0, 0.0), vec2(0.15), WHITE, 0.45);
    vec2 head = p - neck(1.0, raised), gaze = normalize(neck(1.0, raised) - neck(0.93, raised));
    oval(head - 0.36 * gaze, gaze, vec2(0.24, 0.1), BEAK, 0.2);
    oval(head - 0.17 * gaze, gaze, vec2(0.14, 0.14), BLACK, 0.0);
    oval(head + 0.04 * gaze, gaze, vec2(0.25, 0.19), WHITE, 0.1);
    vec3 paint = plumage.rgb / max(plumage.a, 1e-4);
    lay(lit(paint, dome(unfacing(forward, slope)), 0.15) + 0.16 * paint, plumage.a);

#ifndef CASTING
    for (float snore = 0.0; snore < 3.0; snore++) {
        float age = fract(0.25 * clock + snore / 3.0 + 0.1), radius = 0.1 + 0.14 * age;
        float outside = size * radius * outside_z((offset - vec2(0.3 + 0.9 * age, -0.8 - 1.3 * age)) / radius);
        lay(unlit(vec3(1.0)), within(outside) * sin(3.1416 * age) * (1.0 - max(stirred, raised)));
    }
#endif
}
