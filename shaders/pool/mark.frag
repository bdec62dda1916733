#version 330 core
// One colour, with a smooth edge.

noperspective in vec2 offset;  // see mark.vert
flat in vec2 extent;
flat in vec3 paint;
out vec4 colour;  // premultiplied

void main() {
    float outside = length(vec2(max(abs(offset.x) - extent.x, 0.0), offset.y)) - extent.y;
    colour = vec4(paint, 1.0) * clamp(0.5 - outside, 0.0, 1.0);
}
