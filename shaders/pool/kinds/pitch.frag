#version 330 core
// The markings of a match. The layer is negative in the middle, where both players may throw.
// Each edge of that is a line in the colour of the player whose end lies beyond it.
#include "../layer.glsl"
#include "../shore.glsl"
#include "../sides.glsl"

const float REACH = 1.0;

void paint() {
    vec2 p = to_units(cell);
    float wet = within(1.0 - shore(p) * unit);
    float dashes = within(unit * (abs(mod(p.y + 3.0, 6.0) - 3.0) - 1.9));
    float line = abs(distance_at(cell)) - 0.45 * unit;
    lay(vec3(0.0), 0.25 * wet * dashes * within(line - 0.25));
    lay(0.9 * side_colour(cell), 0.85 * wet * dashes * within(line));
}
