// The shape of the water within one pixel, and its foam.
#include "sea_sandbank.glsl"
#include "sea_rings.glsl"
#include "sea_chart.glsl"

const bool RINGS = true;

uniform sampler2D ripples;  // see render/sea_textures.py
uniform vec4 foam_chart;
uniform float vigour, whitecaps;
uniform float sharpen;             // 1 with no anisotropic filtering, and less with more
in vec4 place, sight, state, haze;  // see sea_mesh.vert

#define ruffle state.x
#define blur sight.w

struct Facet {
    vec2 slope;
    float pinch;  // 1 - J: how crowded the water is
    float foam;   // roughly the share of the water that it covers
};

// The waves' part in it, as defined by the sea_*_face.glsl that is linked in.
Facet face(vec2 berth, float depth, float bias);

// The slopes of small travelling waves, of deviation 1. `beat` is the cosine and sine of a phase.
vec2 ripple(vec4 chart, vec2 beat, float bias) {
    vec4 pairs = texture(ripples, charted(chart, place.xy), bias) - 128.0 / 255.0;
    vec2 slope = beat.x * pairs.xy + beat.y * pairs.zw, turn = 8.0 * normalize(chart.xy);
    return slope * mat2(turn.x, turn.y, -turn.y, turn.x);
}

// Seen at a glancing angle, a plain mipmap blurs both ways by the longer side of a pixel.
// This meets it halfway to the shorter one.
float mip_bias() {
    vec2 across = dFdx(place.xy), down = dFdy(place.xy);
    float skew = abs(log2((dot(across, across) + 1e-12) / (dot(down, down) + 1e-12)));
    return -sharpen * min(0.3 * skew, 2.0);
}

// Foam thins from a sheet to lace as it fades. Where a pixel holds much lace, it is just paler.
float lacework(float cover, float bias) {
    vec2 fine = texture(patterns, charted(foam_chart, place.xy), bias).rg;
    float softness = min(0.22 + 2.0 * blur, 0.9);
    float thread = mix(fine.r, fine.g, 0.25);
    return clamp((cover * (1.0 + softness) - 1.0 + thread) / softness, 0.0, 1.0) * min(4.0 * cover, 1.0);
}

// Here `foam` is what shows, and `milk` is the cloud of bubbles under it.
Facet facet(out float milk) {
    float bias = mip_bias();
    Facet here = face(place.xy, place.z, bias);
    float cover = here.foam * (0.35 + 0.5 * min(ruffle, 1.3)) * (1.0 + 1.5 * here.pinch);
    cover += 3.0 * max(here.pinch - 0.66 + 0.2 * whitecaps, 0.0);
    cover *= min(8.0 * whitecaps, 1.0);
    if (RINGS) {
        vec4 ring = rings_at(place.xy, blur);
        here.slope += ring.yz;
        cover += 0.8 * ring.w;
    }
    milk = clamp(cover, 0.0, 1.0);
    here.foam = lacework(0.9 * milk, bias);
    return here;
}
