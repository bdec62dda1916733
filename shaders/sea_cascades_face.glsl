// The FFT ocean for a fragment shader. Needs sea_facet.glsl.
#include "sea_cascades.glsl"

uniform sampler2DArray derivatives;  // the slopes along x and z, then the stretches
uniform vec4 ripple_charts;
uniform vec2 ripple_beats;

Facet face(vec2 berth, float depth, float bias) {
    vec4 shares = vigour * survival(wavenumbers, depth) * vec4(1.0, 1.0, sqrt(ruffle), ruffle);
    vec4 sum = vec4(0.0);
    for (int layer = 0; layer < 4; layer++) {
        sum += shares[layer] * texture(derivatives, in_layer(layer, berth), bias);
    }
    vec2 stretch = 1.0 + sum.zw;
    vec2 slope = sum.xy / max(stretch, 0.5) + 0.05 * ruffle * ripple(ripple_charts, ripple_beats, bias);

    // Each layer's foam repeats with its tile, so it shows only where the others and a gust agree.
    float broad = shares.x * texture(displacement, in_layer(0, berth), bias).a;
    float fine = shares.y * texture(displacement, in_layer(1, berth), bias).a;
    float pinch = 1.0 - stretch.x * stretch.y;
    float trails = 0.45 * broad + fine * (0.55 + 1.2 * broad);
    return Facet(slope, pinch, trails);
}
