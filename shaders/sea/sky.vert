#version 330 core
// One triangle behind everything, telling each pixel which way it looks.
#include "camera.glsl"

out vec3 sight;

void main() {
    vec2 corner = 4.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    sight = axes * vec3(corner * lens, 1.0);
    gl_Position = vec4(corner, 0.9999995, 1.0);
}
