#version 330 core
// Heights or intensities as colours. Both ramps differ in lightness and along blue to yellow, which
// colour-blind eyes keep.
#include "pool.glsl"

uniform sampler2D values;   // scaled so that 1 is typical
uniform sampler2D shallow;  // speeds
uniform vec3 ramp[5];
uniform bool signs;         // whether the values may be negative
noperspective in vec2 cell;
out vec4 colour;

void main() {
    vec2 beyond = max(abs(cell + 0.5 - 0.5 * grid) - 0.5 * grid, 0.0);
    float value = texture(values, (cell + 0.5) / grid).r * fade(0.0, 4.0 * unit, length(beyond));
    float level = value * level_off(value * value, 1.0);
    float along = 4.0 * (signs ? 0.5 + 0.5 * level : level * level);
    vec3 paint = ramp[0];
    for (int stop = 1; stop < 5; stop++) {
        paint = mix(paint, ramp[stop], clamp(along - float(stop - 1), 0.0, 1.0));
    }
    float slowness = clamp(1.0 - layer_at(shallow, cell), 0.0, 1.0);
    colour = vec4(mix(paint, vec3(0.6), 0.35 * slowness), 1.0);  // shallows are greyer
}
