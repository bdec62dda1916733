// The shape of the water within one pixel, and its foam.
#include "rings.glsl"
#include "chart.glsl"

const bool TOYS = true;  // whether this tile may have rings or the duck on it

uniform sampler2D ripples;  // see render/sea/textures.py
uniform vec3 duck;          // its berth and its heading
uniform float whitecaps;
uniform float sharpen;  // 1 with no anisotropic filtering, and less with more
in vec4 place, sight, state, haze;  // see mesh.vert
in vec4 foam_uv, ripple_at[3];
flat in vec2 downwind;

struct Facet {
    vec2 slope;
    float pinch;  // 1 - J: how crowded the water is
    float foam;   // roughly the share of the water that it covers
};

// The waves' part in it, as defined by the *_face.glsl that is linked in.
Facet face(float ruffle, float bias);

// The slopes of small travelling waves, of deviation 1.
vec2 ripple(int size, float bias) {
    vec4 pairs = 8.0 * (texture(ripples, ripple_at[size].xy, bias) - 127.5 / 255.0);
    vec2 slope = ripple_at[size].z * pairs.xy + ripple_at[size].w * pairs.zw;
    return mat2(downwind, -downwind.y, downwind.x) * slope;
}

// At a glancing angle a plain mipmap blurs both ways by the longer side of a pixel.
// This bias picks a mip halfway between the longer side's and the shorter one's.
float mip_bias() {
    vec2 across = dFdx(place.xy), down = dFdy(place.xy);
    float skew = abs(log2((dot(across, across) + 1e-12) / (dot(down, down) + 1e-12)));
    return -sharpen * min(0.25 * skew, 1.6);
}

// Foam thins from a sheet to lace as it fades. Where a pixel holds much lace, it is just paler.
float lacework(float cover, float bias) {
    vec2 pattern = texture(patterns, foam_uv.xy, bias).rg;
    float thread = mix(pattern.r, pattern.g, 0.2);
    float thickness = min(0.1 + cover * (0.75 + 0.35 * thread), 3.0 * cover);
    float near = thickness * smoothstep(0.0, 0.8, 1.3 * cover - 0.8 + thread);
    return min(mix(near, cover * cover, min(0.7 * sight.w, 0.8)), 1.0);
}

// Here `foam` is what shows, and `milk` is the cloud of bubbles under it.
Facet facet(out float milk) {
    float bias = mip_bias(), ruffle = state.x;
    Facet here = face(ruffle, bias);

    float cover = here.foam * (0.25 + 0.6 * ruffle) * max(0.85 + 2.4 * here.pinch, 0.5);
    cover += 2.5 * max(here.pinch - 0.66 + 0.2 * whitecaps, 0.0);  // a crest that is breaking now
    cover *= min(8.0 * whitecaps, 1.0);
    if (TOYS) {
        vec4 ring = rings_at(place.xy, sight.w);
        float collar = max(1.0 - 3.0 * abs(distance(place.xy, duck.xy) - 0.5), 0.0);
        here.slope += ring.yz;
        here.pinch += ring.x;
        cover += 0.8 * ring.w + 0.33 * collar;
    }
    milk = 1.0 - 1.0 / (1.0 + cover * (1.0 + cover));  // levels off towards 1
    here.foam = lacework(milk, bias);
    return here;
}
