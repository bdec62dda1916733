#version 330 core
// One triangle that covers the viewport, and tells each pixel which cell it shows.

uniform vec4 span;  // the cells at the viewport's bottom-left and top-right corners
out vec2 cell;

void main() {
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    cell = mix(span.xy, span.zw, corner);
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
