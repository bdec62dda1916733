#version 330 core
// A small square around each splash.

uniform vec4 span;  // as in cover.vert
in vec4 splash;     // x, y, radius, age
out vec2 offset;    // from the splash's centre, in its radii
flat out vec4 about;

const float REACH = 3.2;  // radii

void main() {
    offset = REACH * (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0);
    about = splash;
    vec2 cell = splash.xy + splash.z * offset;
    gl_Position = vec4(2.0 * (cell - span.xy) / (span.zw - span.xy) - 1.0, 0.0, 1.0);
}
