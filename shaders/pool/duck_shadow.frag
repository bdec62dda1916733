#version 330 core
// A duck's shadow, added to the output of slopes.frag, so that the ripples bend it with the light.

noperspective in vec2 spot;  // see duck.vert
out vec4 slopes;

void main() {
    float body = length((spot - vec2(0.02, 0.0)) / vec2(1.36, 1.0));
    slopes = vec4(0.0, 0.0, 6.0 * (1.0 - smoothstep(0.45, 1.0, body)), 0.0);
}
