#version 330 core
// The height of the surface: the solver's waves and the breeze, each scaled so that a stone's ring
// is the plainest thing in the picture.
#include "look.glsl"
#include "breeze.glsl"
#include "spline.glsl"

uniform sampler2D heights;      // the solver's, as R32F NEAREST
uniform sampler2D stir;         // the mean size of their curvature nearby
uniform float usual_stir;       // and over the whole pool
uniform float stride;           // cells to a texel of those textures
uniform float border;           // their texels beyond the grid
uniform vec4 fronts[FOLLOWED];  // of the last stones' rings: x, y, radius and weight
uniform bool measured;          // whether wave makers are running, whose heights must be compared
uniform float breeze, strength;
noperspective in vec2 cell, place;
out vec2 waves;  // x: the height that the eye sees. y: its slope is how far the sun's rays shift.

const float HEIGHTEN = 3.6;     // the solver's waves are drawn this much higher than they are
const float LENS = 13.0;        // units that a ray shifts for a unit of slope
const float SHARPEST = 0.0165;  // the stir at which a lens levels off, as past its focus it blurs
const float STEEPEST = 0.045;   // the same for what the eye sees
const float LULL = 0.0093;      // the stir at which the breeze starts to give way

// 1 in the band where a stone's rings are passing.
float in_a_ring() {
    float most = 0.0;
    for (int i = 0; i < FOLLOWED; i++) {
        float behind = fronts[i].z - distance(cell, fronts[i].xy);
        most = max(most, fronts[i].w * smoothstep(-12.0, -2.0, behind) * fade(18.0, 36.0, behind));
    }
    return most;
}

// Waves that stand out from the pool's usual stir are drawn higher. The rest are drawn lower: they
// are so much faster than the breeze that they would make the net jitter.
float prominence(float stirred) {
    if (measured) return 1.35;
    float least = 0.55 * level_off(usual_stir * usual_stir, 0.025);
    return mix(least, 2.8, smoothstep(0.8, 2.3, stirred / usual_stir));
}

void main() {
    vec2 uv = ((cell + 0.5) / stride + border) / vec2(textureSize(heights, 0));
    float stirred = texture(stir, uv).r, ring = in_a_ring();
    float emphasis = mix(prominence(stirred), 3.0, ring);
    float stir2 = emphasis * emphasis * stirred * stirred, texel = stride / unit;

    float solved = HEIGHTEN * emphasis * spline(heights, 0, uv).z * texel;
    float seen = solved * level_off(stir2, STEEPEST);
    float lens = solved * texel * level_off(stir2, SHARPEST * mix(measured ? 1.9 : 1.0, 1.2, ring));

    float lull = level_off(stir2 + 0.8 * usual_stir * usual_stir, LULL) * (1.0 - 0.5 * ring);
    float blown = 0.1 * breeze * lull * ripples(place);
    waves = strength * vec2(seen + 0.75 * blown, LENS * FOCUS * (lens + blown));
}
