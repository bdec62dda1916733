// Gerstner waves for a fragment shader, with exact tangents. Needs sea_facet.glsl.
#include "sea_gerstner.glsl"

uniform vec4 ripple_charts[3];
uniform vec2 ripple_beats[3];

Facet face(vec2 berth, float depth, float bias) {
    vec3 tx = vec3(1.0, 0.0, 0.0), tz = vec3(0.0, 0.0, 1.0);
    float behind = 0.0;  // how far down the back of the crests this is
    for (int four = 0; four < 2; four++) {
        vec4 s = vigour * steepness_at(four, 2.0 * blur, depth), theta = phase_at(four, berth);
        vec4 dx = headings_x[four], dz = headings_z[four];
        vec4 along = s * cos(theta), up = s * sin(theta);
        float shear = dot(along * dx, dz);
        tx -= vec3(dot(along * dx, dx), dot(up, dx), shear);
        tz -= vec3(shear, dot(up, dz), dot(along * dz, dz));
        behind -= dot(up, vec4(1.0));
    }
    vec3 normal = cross(tz, tx);  // whose y is the Jacobian
    vec2 slope = -normal.xz / normal.y;

    // Eight waves alone look like moulded plastic. Three sizes of ripples roughen them.
    vec3 shares = vec3(0.055 * sqrt(ruffle) * min(0.15 * depth, 1.0), 0.075 * ruffle, 0.075 * ruffle);
    for (int size = 0; size < 3; size++) {
        slope += shares[size] * ripple(ripple_charts[size], ripple_beats[size], bias);
    }
    float pinch = 1.0 - normal.y;
    return Facet(slope, pinch, 4.0 * max(pinch + 0.4 * behind - 0.56 + 0.3 * whitecaps, 0.0));
}
