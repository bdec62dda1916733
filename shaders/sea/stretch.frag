#version 330 core
// A picture of any size, stretched over the viewport.

uniform sampler2D picture;
noperspective in vec2 cell;  // from 0 to 1
out vec4 colour;

void main() { colour = vec4(texture(picture, cell).rgb, 1.0); }
