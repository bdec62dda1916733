#version 330 core
// The edge of a shallow: a bright lip, and a dark line at its foot.
#include "patch.glsl"

void main() {
    float out_by = distance_at(cell);
    vec4 foot = vec4(0.0, 0.12, 0.25, 1.0) * 0.4 * (1.0 - smoothstep(0.0, 0.9, out_by));
    vec4 lip = vec4(0.92, 1.0, 0.98, 1.0) * 0.75 * smoothstep(-0.9, -0.1, out_by);
    colour = mix(foot, lip, within(out_by));
}
