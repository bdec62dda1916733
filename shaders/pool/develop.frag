#version 330 core
// Adds the bloom to the water's light, and turns that into colours for the screen.
#include "look.glsl"

uniform sampler2D light, glare;
noperspective in vec2 view_uv;
out vec4 colour;

const float BLOOM = 0.35;

void main() {
    vec3 sum =
        texelFetch(light, ivec2(gl_FragCoord.xy), 0).rgb + BLOOM * texture(glare, view_uv).rgb;
    colour = vec4(develop(sum) + (hash(gl_FragCoord.xy).x - 0.5) / 255.0, 1.0);  // dithered
}
