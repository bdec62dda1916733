// The textbook slope: central differences of bilinearly filtered heights, in 16 fetches.

uniform sampler2D heights;  // R32F, NEAREST, clamped to its edge

float filtered(vec2 at) {
    vec2 texel = 1.0 / vec2(textureSize(heights, 0));
    vec2 uv = (floor(at) + 0.5) * texel, t = fract(at);
    float a = texture(heights, uv).r, b = texture(heights, uv + vec2(texel.x, 0.0)).r;
    float c = texture(heights, uv + vec2(0.0, texel.y)).r, d = texture(heights, uv + texel).r;
    return mix(mix(a, b, t.x), mix(c, d, t.x), t.y);
}

vec2 direct_slope(vec2 at) {
    return 0.5 * vec2(filtered(at + vec2(1, 0)) - filtered(at - vec2(1, 0)),
                      filtered(at + vec2(0, 1)) - filtered(at - vec2(0, 1)));
}
