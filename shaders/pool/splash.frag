#version 330 core
// One soft ring of a splash.

noperspective in vec2 offset;  // see splash.vert
flat in vec4 ring;
flat in vec3 dim, bright;
out vec4 spray;  // premultiplied

void main() {
    float outside = abs(length(offset) - ring.x) - ring.y;
    // Water is clear: it is bright only on the side that faces the sun.
    float sunny = 0.5 - 0.5 * dot(offset, vec2(0.6, 0.8)) / (ring.x + ring.y + ring.z);
    spray = mix(0.4 * vec4(dim, 1.0), vec4(1.1 * bright, 1.0), sunny) * ring.w;
    spray *= 1.0 - smoothstep(-ring.z, ring.z, outside);
}
