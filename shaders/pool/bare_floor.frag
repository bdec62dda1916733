#version 330 core
// A copy of the floor with nothing on it that moves. Dither hides the steps of a 16-bit one.
#include "../noise.glsl"

uniform sampler2D bare;
uniform vec3 steps;  // between the colours that the copy can hold
out vec4 floor_map;

void main() {
    floor_map = texelFetch(bare, ivec2(gl_FragCoord.xy), 0);
    floor_map.rgb += steps * (hash(gl_FragCoord.xy).x - 0.5);
}
