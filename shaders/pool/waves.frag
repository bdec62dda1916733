#version 330 core
// The height of the surface, about once a unit: the solver's waves and the breeze.
#include "look.glsl"
#include "spline.glsl"

uniform sampler2D heights;  // the solver's, as R32F NEAREST
uniform sampler2D stir;     // the mean size of their curvature nearby
uniform float stride;       // cells to a texel of those two
uniform float border;       // their texels beyond the grid
uniform float breeze, strength, clock;
noperspective in vec2 cell, place;
out vec2 waves;  // x: the height that the eye sees. y: its slope is how far the sun's rays shift.

const float HEIGHTEN = 3.6;    // the solver's waves are drawn this much higher than they are
const float LENS = 13.0;       // units that a ray shifts for a unit of slope
const float STRONGEST = 0.016; // a lens levels off at this curvature; past its focus it would blur
const float LULL = 0.007;      // the stir that halves the breeze, so that a ring stands clear of it
const int RIPPLES = 32;

// Ripples of all directions, round a wavelength of 10, each at the speed that gravity gives it.
// Their curvature is about 1.
float ripples(vec2 p) {
    p += 1.6 * sin(0.071 * p.yx + 1.3 * sin(0.043 * p) + vec2(20.0, -17.0) * TURN * clock / PERIOD);
    float height = 0.0;
    for (int i = 0; i < RIPPLES; i++) {
        float n = float(i), k = 0.7 * exp(1.1 * ((n + 0.5) / float(RIPPLES) - 0.5));
        float omega = round(2.7 * sqrt(k) * PERIOD / TURN) * TURN / PERIOD;
        height += sin(k * dot(p, heading(2.39996 * n)) - omega * clock + n * n) / (k * k);
    }
    return height * inversesqrt(0.5 * float(RIPPLES));
}

void main() {
    vec2 size = vec2(textureSize(heights, 0)), uv = ((cell + 0.5) / stride + border) / size;
    mat4 texels, unused;
    vec2 t = gather(heights, size, uv, texels, unused);
    float solved = HEIGHTEN * spline(texels, t), stirred = texture(stir, uv).r;

    float gust = 1.0 + 0.22 * sin(dot(place, vec2(0.031, 0.047)) - 40.0 * TURN * clock / PERIOD);
    float blown = 0.1 * breeze * gust * ripples(place) / (1.0 + stirred * stirred / (LULL * LULL));

    float texel = stride / unit;  // in units
    float lens = 1.45 * solved * texel * texel * level_off(stirred * stirred, STRONGEST);
    waves = strength * vec2(1.7 * solved * texel * level_off(stirred * stirred, 0.04) + 0.6 * blown, LENS * FOCUS * (lens + blown));
}
