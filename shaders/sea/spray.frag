#version 330 core
// One soft droplet.
#include "light.glsl"

in vec2 offset;  // see spray.vert
flat in float opacity;
out vec4 spray;  // premultiplied

void main() {
    vec3 light = skylight * (1.3 + 0.5 * offset.y) + 0.3 * sunlight;
    spray = vec4(develop(light), 1.0) * opacity * (1.0 - smoothstep(0.3, 1.0, length(offset)));
}
