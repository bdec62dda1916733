#version 330 core
// The brightness of the sky, by the x and y of a direction: haze low down, and a few clouds.
#include "../noise.glsl"

noperspective in vec2 cell;  // from -1 to 1
out vec4 brightness;

void main() {
    float cloud = 0.0;
    for (int octave = 0; octave < 4; octave++) {
        float scale = exp2(float(octave));
        cloud += noise(5.0 * scale * cell + 23.0 * scale) / (2.0 * scale);
    }
    float haze = min(dot(cell, cell), 1.0);
    brightness = vec4(mix(0.45 * haze, 1.0, smoothstep(0.47, 0.7, cloud)));
}
