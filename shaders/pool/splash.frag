#version 330 core
// One soft ring of a splash.

in vec2 offset;  // see splash.vert
flat in vec4 ring;
out vec4 spray;  // premultiplied

void main() {
    float outside = abs(length(offset) - ring.x) - ring.y;
    // Water is clear: it is bright only on the side that faces the sun.
    float sunny = 0.5 - 0.5 * dot(offset, vec2(0.6, 0.8)) / (ring.x + ring.y + ring.z);
    spray = mix(vec4(0.25, 0.45, 0.5, 0.5), vec4(1.2, 1.2, 1.2, 1.0), sunny) * ring.w;
    spray *= 1.0 - smoothstep(-ring.z, ring.z, outside);
}
