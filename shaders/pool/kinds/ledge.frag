#version 330 core
// The edge of a shallow: a pale lip, and a dark line at its foot.
#include "../layer.glsl"

const float REACH = 1.5;
const bool SUNK = true;

void paint() {
    float outside = distance_at(cell);
    lay(vec3(0.0), 0.3 * fade(0.0, REACH, outside) * within(-outside));
    lay(sunk(vec3(0.9), 0.3), 0.5 * within(outside) * smoothstep(-1.1, -0.5, outside));
}
