// Filtering by hand. A cubic B-spline through a NEAREST texture has a smooth curvature, and the
// caustics show every kink in that. Bilinear filtering would draw the grid on the floor.

vec4 weights(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0), t * t * t) / 6.0;
}

vec4 slope_weights(float t) {
    float s = 1.0 - t;
    return 0.5 * vec4(-s * s, t * (3.0 * t - 4.0), s * (4.0 - 3.0 * s), t * t);
}

// The 4 by 4 texels round a place, in two channels, and how far it is from the second to the third.
vec2 gather(sampler2D field, vec2 size, vec2 uv, out mat4 red, out mat4 green) {
    vec2 at = uv * size - 0.5, corner = floor(at);
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            vec2 texel = texture(field, (corner + vec2(x, y) - 0.5) / size).rg;
            red[y][x] = texel.r;
            green[y][x] = texel.g;
        }
    }
    return at - corner;
}

float spline(mat4 texels, vec2 t) { return dot(weights(t.x), texels * weights(t.y)); }

// For each texel of distance.
vec2 spline_slope(mat4 texels, vec2 t) {
    return vec2(dot(slope_weights(t.x), texels * weights(t.y)),
                dot(weights(t.x), texels * slope_weights(t.y)));
}
