// Gerstner waves for a vertex shader: the water goes round in circles.
#include "sea_gerstner.glsl"

vec3 move(vec2 berth, float spacing, float depth) {
    vec3 sum = vec3(0.0);
    for (int four = 0; four < 2; four++) {
        vec4 amplitude = steepness_at(four, spacing, depth) / wavenumbers[four];
        vec4 theta = phase_at(four, berth), back = -amplitude * sin(theta);
        sum += vec3(dot(back, headings_x[four]), dot(amplitude, cos(theta)), dot(back, headings_z[four]));
    }
    return sum;
}
