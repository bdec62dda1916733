#version 330 core
// A streak of rain, which fades towards its ends and its sides.

noperspective in vec2 local;  // see rain.vert
flat in vec4 tint;
out vec4 colour;

void main() { colour = tint * (1.0 - local.x * local.x) * (1.0 - abs(local.y)); }
