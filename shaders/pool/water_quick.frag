#version 330 core
// The water's colour at the lowest grades. It reads just two textures, and no uniforms.
#include "water.glsl"

uniform sampler2D sight;  // see sight.frag
out vec4 colour;

void main() {
    vec4 seen = texture(sight, uv);
    vec3 light = from_floor(texture(floor_map, seen.xy).rgb, vec3(seen.z)) + MIRROR_TINT * seen.w;
    colour = vec4(develop(light), 1.0);
}
