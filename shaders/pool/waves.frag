#version 330 core
// The height of the surface, about once a unit: the solver's waves and the breeze.
#include "look.glsl"
#include "spline.glsl"

uniform sampler2D heights;  // the solver's, as R32F NEAREST
uniform sampler2D stir;     // the mean size of their curvature nearby
uniform float usual_stir;
uniform bool measured;      // whether wave makers are running, whose heights must be compared
uniform vec4 fronts[FOLLOWED];  // of the last stones' rings: x, y, radius and weight
uniform float stride;       // cells to a texel of those two
uniform float border;       // their texels beyond the grid
uniform float breeze, strength, clock;
noperspective in vec2 cell, place;
out vec2 waves;  // x: the height that the eye sees. y: its slope is how far the sun's rays shift.

const float HEIGHTEN = 3.6;     // the solver's waves are drawn this much higher than they are
const float LENS = 13.0;        // units that a ray shifts for a unit of slope
const float SHARPEST = 0.0165;   // the stir at which a lens levels off; past its focus it would blur
const float STEEPEST = 0.045;   // and the same for what the eye sees
const float LULL = 0.016;       // the stir that halves the breeze, so that a ring stands clear of it

// The breeze's ripples, whose curvature is about 1. Slow eddies bend them out of any pattern.
float ripples(vec2 p) {
    const vec4 RIPPLES[] = vec4[](BREEZE);  // see `breeze_ripples`
    float laps = clock / PERIOD, height = 0.0;
    p += 1.8 * vec2(swing(0.011 * p.y + 0.003 * p.x + 20.0 * laps),
                    swing(0.009 * p.x - 0.004 * p.y - 17.0 * laps));
    for (int i = 0; i < RIPPLES.length(); i++) {
        vec4 ripple = RIPPLES[i];
        height += ripple.w * swing(dot(vec3(p, laps), ripple.xyz) + 0.618 * float(i * i));
    }
    return height;
}

// 1 in the band where a stone's rings are passing.
float in_a_ring() {
    float most = 0.0;
    for (int i = 0; i < FOLLOWED; i++) {
        float behind = fronts[i].z - distance(cell, fronts[i].xy);
        most = max(most, fronts[i].w * smoothstep(-12.0, -2.0, behind) * fade(18.0, 36.0, behind));
    }
    return most;
}

void main() {
    vec2 uv = ((cell + 0.5) / stride + border) / vec2(textureSize(heights, 0));

    // A stone's rings, and whatever stands out from the pool's usual stir, are drawn higher. The
    // rest is drawn lower: it is so much faster than the breeze that it would make the net jitter.
    float stirred = texture(stir, uv).r;
    float ring = in_a_ring(), unusual = smoothstep(0.7, 3.0, stirred / usual_stir);
    float usual = 0.55 * level_off(usual_stir * usual_stir, 0.025);
    float emphasis = mix(measured ? 1.35 : mix(usual, 2.2, unusual), 3.0, ring);
    float solved = HEIGHTEN * emphasis * spline(heights, 0, uv).z, stir2 = emphasis * emphasis * stirred * stirred;

    float lull = level_off(stir2 + 0.8 * usual_stir * usual_stir, 0.58 * LULL) * (1.0 - 0.5 * ring);
    float gust = 1.0 + 0.2 * swing(dot(place, vec2(0.005, 0.007)) - 40.0 * clock / PERIOD);
    float blown = 0.1 * breeze * gust * ripples(place) * lull;

    float texel = stride / unit;  // in units
    float seen = solved * texel * level_off(stir2, STEEPEST);
    float lens = solved * texel * texel * level_off(stir2, SHARPEST * mix(measured ? 1.9 : 1.0, 1.2, ring));
    waves = strength * vec2(seen + 0.75 * blown, LENS * FOCUS * (lens + blown));
}
