// The FFT ocean for a fragment shader. Needs facet.glsl.

uniform sampler2DArray derivatives;  // the slopes along x and z, then the stretches
uniform sampler2DArray displacement;
uniform float gale;
in vec4 layer_u, layer_v;
in vec4 layer_shares;
in float squall;

vec4 read(sampler2DArray field, int layer, float bias) {
    return layer_shares[layer] * texture(field, vec3(layer_u[layer], layer_v[layer], layer), bias);
}

Facet face(float ruffle, float bias) {
    vec4 sum = read(derivatives, 0, bias) + (0.8 + 0.25 * ruffle) * read(derivatives, 1, bias);
    sum += (0.4 + 0.6 * ruffle) * read(derivatives, 2, bias) + ruffle * read(derivatives, 3, bias);
    vec2 stretch = 1.0 + sum.zw;
    vec2 slope = sum.xy / max(stretch, 0.5) + 0.04 * ruffle * ripple(0, bias);

    // A layer's foam repeats with its tile, so it shows only where patterns of other sizes agree.
    vec2 pattern = texture(patterns, foam_uv.zw, bias).gb;
    float broad = read(displacement, 0, 0.5 * bias).a * squall;
    float fine = read(displacement, 1, 0.5 * bias).a * clamp(0.9 + 0.4 * place.w, 0.3, 1.3);
    fine *= smoothstep(0.36, 0.66, pattern.y + 0.15 * broad);
    float trails = fine + broad * (0.35 * broad + 0.5 * fine);

    // A gale draws old foam out into streaks.
    trails = trails * (0.4 + 1.1 * pattern.x) + gale * layer_shares.x * max(pattern.x - 0.5, 0.0);
    return Facet(slope, 1.0 - stretch.x * stretch.y, trails);
}
