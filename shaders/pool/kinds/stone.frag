#version 330 core
// Where a stone falls by itself: a grey ring, or for a row of them a dashed line.
#include "../stroke.glsl"

const float REACH = 2.5;
const float ORDER = 2.0;

void paint() {
    float r = length(from_stroke());
    float along = abs(mod(travelled + local.x, 4.0) - 2.0);
    float outside = stroke_length == 0.0 ? abs(r - 1.5) - 0.3 : max(r - 0.35, along - 1.2);
    lay(vec3(0.0), 0.3 * fade(0.0, 0.6, outside));
    lay(unlit(vec3(0.85)), within(outside));
}
