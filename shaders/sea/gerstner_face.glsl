// Gerstner waves for a fragment shader, with exact tangents. Needs facet.glsl.

uniform vec4 headings_x[2], headings_z[2];
in vec4 wave_phases[2];
in vec4 wave_steepness[2];

Facet face(float ruffle, float bias) {
    vec3 tx = vec3(1.0, 0.0, 0.0), tz = vec3(0.0, 0.0, 1.0);
    for (int four = 0; four < 2; four++) {
        vec4 dx = headings_x[four], dz = headings_z[four];
        vec4 along = wave_steepness[four] * cos(wave_phases[four]);
        vec4 up = wave_steepness[four] * sin(wave_phases[four]);
        float shear = dot(along * dx, dz);
        tx -= vec3(dot(along * dx, dx), dot(up, dx), shear);
        tz -= vec3(shear, dot(up, dz), dot(along * dz, dz));
    }
    vec3 normal = cross(tz, tx);  // whose y is the Jacobian
    vec2 slope = -normal.xz / normal.y;

    // Eight waves alone look like moulded plastic. Three sizes of ripples roughen them.
    // The largest are too long to fake close up, and too long for the sandbank.
    float chop = min(3.0 * ruffle, 1.0) * min(0.4 + sight.w, 1.0) * min(0.15 * place.z, 1.0);
    slope += 0.07 * (ruffle * (ripple(0, bias) + ripple(1, bias)) + chop * ripple(2, bias));

    // Foam is where the Jacobian is small, and lingers on the back of the crest.
    float pinch = 1.0 - normal.y, behind = dot(slope, downwind);
    return Facet(slope, pinch, 4.0 * max(pinch + 0.3 * behind - 0.52 + 0.34 * whitecaps, 0.0));
}
