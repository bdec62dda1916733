#version 330 core
// The sky as the eye sees it.
#include "light.glsl"
#include "clouds.glsl"

in vec3 sight;
out vec4 colour;

void main() {
    vec3 ray = normalize(sight);
    float off = 1.0005 - dot(ray, SUN), glare = 2.5e-6 / (off * off) + 4e-4 / off;
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;  // against banding
    colour = vec4(develop(sky(ray) + glare * (1.0 - gloom) * sunlight()) + dither / 255.0, 1.0);
}
