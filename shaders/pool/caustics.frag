#version 330 core
// One spot of sunlight. Where the waves crowd the spots together, they add up to a bright line.

noperspective in vec2 offset;  // see caustics.vert
flat in float peak;
out vec4 light;

void main() { light = vec4(peak * exp(-0.5 * dot(offset, offset))); }
