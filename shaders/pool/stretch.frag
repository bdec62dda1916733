#version 330 core
// A smooth picture of the grid, enlarged.

uniform sampler2D surface;
noperspective in vec2 uv;  // see water.vert
out vec4 colour;

void main() { colour = texture(surface, uv); }
