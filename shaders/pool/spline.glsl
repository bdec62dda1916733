// Filtering by hand. A cubic B-spline through a NEAREST texture has a smooth curvature, and the
// caustics show every kink in that. Bilinear filtering would draw the grid on the floor.

vec4 weights(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0),
                t * t * t) /
           6.0;
}

vec4 slope_weights(float t) {
    float s = 1.0 - t;
    return 0.5 * vec4(-s * s, t * (3.0 * t - 4.0), s * (4.0 - 3.0 * s), t * t);
}

// A channel of the texture at a place. xy: its slope, for each texel of distance. z: its value.
vec3 spline(sampler2D field, int channel, vec2 uv) {
    vec2 size = vec2(textureSize(field, 0)), at = uv * size - 0.5, corner = floor(at),
         t = at - corner;
    mat4 texels;
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            texels[y][x] = texture(field, (corner + vec2(x, y) - 0.5) / size)[channel];
        }
    }
    vec4 row = texels * weights(t.y), row_slopes = texels * slope_weights(t.y);
    return vec3(dot(row, slope_weights(t.x)), dot(row_slopes, weights(t.x)),
                dot(row, weights(t.x)));
}
