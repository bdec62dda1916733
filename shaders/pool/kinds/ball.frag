#version 330 core
// A beach ball at the end of its stroke, and a streak of foam along the rest. Its size is its radius.
#include "../stroke.glsl"

const float REACH = 1.3;
const float ORDER = 9.5;
const float SHADOW = 1.0;

const vec3 WHITE = vec3(0.92);
const vec3 PANELS[3] = vec3[](vec3(0.95, 0.04, 0.02), vec3(1.0, 0.16, 0.0), vec3(0.02, 0.13, 0.85));
const float ROLL = 0.09;  // radians for each cell that it travels; it slides more than it rolls

// The paint at a point of the unit sphere: six panels that meet at two caps.
vec3 panels(vec3 on_ball, float blur) {
    float panel = 6.0 * (atan(on_ball.y, on_ball.x + 1e-6) / TURN + 0.5), from_axis = length(on_ball.xy);
    float from_seam = (0.5 - abs(mod(panel + 0.5, 2.0) - 1.0)) * from_axis;
    float coloured = smoothstep(-blur, blur, min(from_seam, from_axis - 0.24));
    return mix(WHITE, PANELS[int(panel + 0.5) / 2 % 3], coloured);
}

void paint() {
    vec2 offset = facing(ahead * vec2(1.0, -1.0), local - vec2(stroke_length, 0.0));
    float outside = length(offset) - size;
#ifndef CASTING
    float along = clamp(local.x / max(stroke_length, 1e-3), 0.0, 1.0);
    float foam = fade(0.4, 1.0, length(from_stroke()) / (size * (0.3 + 0.7 * along))) * along;
    foam *= smoothstep(6.0, 18.0, stroke_length) * (0.45 + 0.55 * noise(1.3 * cell));
    lay(unlit(vec3(0.93)), 0.8 * foam);
    lay(vec3(0.0), 0.6 * fade(0.0, 1.1, outside));
#endif
    vec3 normal = dome(offset / size), on_ball = normal;
    vec2 turned = ROLL * (cell - offset - 0.5 * grid) + vec2(0.35, -0.3);
    on_ball.xz = facing(heading(-turned.x), on_ball.xz);
    on_ball.yz = facing(heading(-turned.y), on_ball.yz);
    vec3 paint = panels(on_ball, 0.7 * pixel / size);
    // Light passes through its thin skin, so it stands out even at night.
    lay(lit(paint, normal, 0.9) + 0.32 * paint * normal.z, within(outside));
}
