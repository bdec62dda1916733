#version 330 core
// A picture of the viewport's size, pixel for pixel.

uniform sampler2D picture;
noperspective in vec2 view_uv;
out vec4 colour;

void main() { colour = texture(picture, view_uv); }
