#version 330 core
// Heights to slopes and focus, once a cell. Differences commute with bilinear filtering, so
// filtering these slopes (4 fetches) equals differencing the filtered heights (16).
#include "filter.glsl"

uniform sampler2D heights;
out vec4 slopes;  // xy: slope. z: the area on the floor that a unit patch of sunlight lands on

const float DEPTH = 58.0;     // how far light bends on its way down, in cells per unit of slope
const float STRONGEST = 1.7;  // a lens's power levels off here, so fresh rings stay legible

float h(int x, int y) { return fetch(heights, ivec2(gl_FragCoord.xy) + ivec2(x, y)).r; }

void main() {
    vec2 slope = 0.5 * vec2(h(1, 0) - h(-1, 0), h(0, 1) - h(0, -1));

    // Each patch of water is a lens: area = det(I + DEPTH·Hessian).
    vec3 lens = DEPTH * vec3(h(1, 0) + h(-1, 0) - 2.0 * h(0, 0),
                             h(0, 1) + h(0, -1) - 2.0 * h(0, 0),
                             0.25 * (h(1, 1) + h(-1, -1) - h(1, -1) - h(-1, 1)));
    float power2 = dot(lens, lens) + lens.z * lens.z;
    lens *= inversesqrt(1.0 + power2 / (STRONGEST * STRONGEST));
    slopes = vec4(slope, (1.0 + lens.x) * (1.0 + lens.y) - lens.z * lens.z, 0.0);
}
