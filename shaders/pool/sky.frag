#version 330 core
// The look's sky, painted once for the water to mirror.
#include "look.glsl"

noperspective in vec2 cell;  // here the x and y of a direction, from -1 to 1
out vec4 light;

void main() { light = vec4(sky(cell), 1.0); }
