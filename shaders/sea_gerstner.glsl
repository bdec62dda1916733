// Eight Gerstner waves, four to a vector: see sea/gerstner.py.

uniform vec4 wavenumbers[2], headings_x[2], headings_z[2], steepness[2];
uniform vec4 phases[2];  // at the anchor: the only ones that change from frame to frame

vec4 phase_at(int four, vec2 berth) {
    return wavenumbers[four] * (headings_x[four] * berth.x + headings_z[four] * berth.y) + phases[four];
}

// A wave fades out before it is as short as three samples, and over the sandbank.
vec4 steepness_at(int four, float spacing, float depth) {
    vec4 k = wavenumbers[four];
    return steepness[four] * clamp(2.0 - k * spacing, 0.0, 1.0) * survival(k, depth);
}
