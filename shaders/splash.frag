#version 330 core
// One soft white ring of a splash.

in vec2 offset;  // see splash.vert
flat in vec4 ring;
out vec4 spray;  // premultiplied

void main() {
    float outside = abs(length(offset) - ring.x) - ring.y;
    spray = vec4(0.94, 0.99, 1.0, 1.0) * ring.w * (1.0 - smoothstep(-ring.z, ring.z, outside));
}
