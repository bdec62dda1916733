#version 330 core
// A stone that falls in, flutters down, settles and at last fades. Its size is its ring's radius,
// and its one datum is its age from 0 to 1.
#include "../stroke.glsl"

const float REACH = 2.6;
const float ORDER = 1.0;
const bool SUNK = true;

const float SINKING = 0.13;  // the share of its life that it takes to reach the floor

float outline(vec2 q, vec3 random) {
    q /= vec2(1.0, 0.7 + 0.15 * random.z);
    return length(q + 0.16 * (random.xy - 0.3) * q.yx * q.yx);
}

void paint() {
    vec3 random = hash(floor(8.0 * start));
    float fallen = min(data.x / SINKING, 1.0),
          aloft = (1.0 - fallen) * (1.0 - 0.55 * fallen * (2.0 - fallen));
    float radius = size * (0.5 + 0.32 * aloft);  // nearer looks bigger
    float shown = fade(0.8, 1.0, data.x);
    vec2 drift = heading(TURN * random.x) * (0.5 * fallen + 0.25 * aloft * sin(9.0 * fallen));
    vec2 offset = local - size * drift, axis = heading(TURN * random.y + 2.5 * aloft);

    // Its shadow comes in to meet it, and sharpens.
    vec2 fall = SLANT * size * (0.6 + 3.5 * aloft);
    float shadow = outline(facing(axis, offset - fall) / (0.5 * size), random);
    lay(vec3(0.0), shown * (0.5 - 0.25 * aloft) * fade(0.85 - 0.5 * aloft, 1.3, shadow));

    vec2 q = facing(axis, offset) / radius;
    float r = outline(q, random);
    vec3 normal = dome(0.95 * r * offset / max(length(offset), 1e-3));
    vec3 paint = mix(vec3(0.2, 0.2, 0.21), vec3(0.5, 0.34, 0.22), random.z) *
                 (0.6 + 0.8 * clouds(2.5 * q + 40.0 * random.xy));
    float quartz = fade(0.0, 0.09, abs(q.x + 0.4 * q.y - random.x + 0.5)) * step(0.5, random.y);
    paint += 0.25 * quartz;
    paint *= 0.3 + max(dot(normal, SUN), 0.0);
    lay(sunk(paint, 0.85 * (1.0 - aloft)), shown * within(0.8 * radius * (r - 1.0)));
}
