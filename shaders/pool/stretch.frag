#version 330 core
// A map, enlarged to the picture.

uniform sampler2D map;
noperspective in vec2 uv;
out vec4 colour;

void main() { colour = texture(map, uv); }
