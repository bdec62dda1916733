// Eight Gerstner waves for a vertex shader, four to a vector: see sea/gerstner.py.
// Needs waves.glsl.

uniform vec4 wavenumbers[2], headings_x[2], headings_z[2], steepness[2];
uniform vec4 phases[2];  // at the anchor: the only ones that change from frame to frame
out vec4 wave_phases[2];
out vec4 wave_steepness[2];

vec4 phase_at(int four, vec2 berth) {
    vec4 along = headings_x[four] * berth.x + headings_z[four] * berth.y;
    return wavenumbers[four] * along + phases[four];
}

// A wave fades out over the sandbank, and before it is as short as three samples.
vec4 steepness_at(int four, float spacing, float depth) {
    vec4 k = wavenumbers[four];
    return steepness[four] * clamp(2.0 - k * spacing, 0.0, 1.0) * survival(k, depth);
}

vec3 move(vec2 berth, float spacing, float depth) {
    vec3 sum = vec3(0.0);
    for (int four = 0; four < 2; four++) {
        vec4 amplitude = steepness_at(four, spacing, depth) / wavenumbers[four];
        vec4 theta = phase_at(four, berth), back = -amplitude * sin(theta);
        sum.xz += vec2(dot(back, headings_x[four]), dot(back, headings_z[four]));
        sum.y += dot(amplitude, cos(theta));
    }
    return sum;
}

// A phase is linear in the berth, so interpolating it is exact. From afar, where only the shading
// tells of the waves, the gusts bend them and bunch them into groups, or they would look woven.
void hand_to_face(vec2 berth, float blur, float depth, vec2 gusts) {
    float afar = smoothstep(60.0, 200.0, distance_to(berth));
    for (int four = 0; four < 2; four++) {
        vec4 wobble = sin(mat2x4(9.0, -11.0, 13.0, -7.0, 5.0, 9.0, -6.0, 14.0) * gusts + four);
        wave_phases[four] = phase_at(four, berth) + 1.3 * afar * wobble.wzyx;
        wave_steepness[four] = vigour * steepness_at(four, 2.5 * blur, depth);
        wave_steepness[four] *= 1.0 + afar * (0.4 * wobble - 0.4);
    }
}
