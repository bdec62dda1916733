#version 330 core
// Wet rubber, which glows a little with the light that soaks into it.
#include "light.glsl"

in vec3 sight, facing, tint;
in float freeboard;
out vec4 colour;

void main() {
    vec3 view = normalize(sight), normal = normalize(facing), bounced = reflect(-view, normal);
    float wrapped = max(0.35 + 0.65 * dot(normal, to_sun), 0.0);
    float open = (0.75 + 0.25 * normal.y) * mix(0.5, 1.0, smoothstep(-0.05, 0.3, freeboard));
    vec3 soaked = vec3(0.85, 0.5, 0.2) * fill * (1.0 - 0.55 * gloom);
    soaked *= 0.35 + 0.65 * max(dot(normal, view), 0.0);
    // In dim light the eye sees less colour.
    vec3 paint = mix(vec3(dot(tint, vec3(0.3, 0.6, 0.1))), tint, min(0.72 + 2.0 * fill.r, 1.0));
    vec3 light = paint * (open * (0.9 * skylight + soaked) + 0.4 * wrapped * sunlight);

    float gloss = 0.03 + 0.5 * pow(clamp(1.0 - dot(normal, view), 0.0, 1.0), 4.0);
    light += gloss * air(bounced) * smoothstep(-0.3, 0.1, bounced.y);
    light += 0.8 * sunlight * pow(max(dot(bounced, to_sun), 0.0), 90.0);

    // A low sun behind it draws a bright line round its edge.
    float backlit = max(-dot(view, to_sun), 0.0) * (1.0 - smoothstep(0.2, 0.35, to_sun.y));
    light += 2.0 * backlit * min(gloss - 0.03, 0.2) * max(dot(normal, to_sun) + 0.25, 0.0) * sunlight;
    colour = vec4(develop(light), 1.0);
}
