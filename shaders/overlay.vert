#version 330 core
// The controls' triangles, in pixels from the top left.

uniform vec2 pixels;
in vec2 position;
in vec2 atlas_position;
in vec4 paint;
out vec2 uv;
out vec4 tint;

void main() {
    uv = atlas_position;
    tint = paint;
    gl_Position = vec4((2.0 * position / pixels - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
