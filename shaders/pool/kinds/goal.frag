#version 330 core
// A goal: a net that floats in a frame, in the colour of the player whose half it is in.
#include "../layer.glsl"
#include "../sides.glsl"

const float REACH = 2.0;
const float SHADOW = 0.5;

const float MESH = 2.6, BAR = 0.95;  // in cells: between the cords, and half the frame's width

void paint() {
    float outside = distance_at(cell);
    vec3 paint = side_colour(cell);
    lay(0.1 * paint, 0.55 * within(outside));

    vec2 woven = facing(heading(TURN / 8.0), cell + 0.5 - 0.5 * grid) / MESH;
    vec2 from_cords = MESH * abs(fract(woven) - 0.5);
    float net = within(min(from_cords.x, from_cords.y) - 0.14) * within(outside);
    lay(lit(vec3(0.8), vec3(0.0, 0.0, 1.0), 0.0) + 0.12, 0.85 * net);

    float across = (outside + BAR) / BAR;
    lay(vec3(0.0), 0.35 * fade(1.0, 2.0, abs(across)));
    vec3 normal = dome(0.9 * outward(cell) * clamp(across, -1.0, 1.0));
    lay(lit(paint, normal, 0.8) + 0.3 * paint, within(BAR * (abs(across) - 1.0)));
}
