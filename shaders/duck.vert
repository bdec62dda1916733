#version 330 core
// A square around a duck, turned to its heading. Within it, 1 is the duck's radius and x is ahead.
#include "pool.glsl"
#include "sprite.glsl"

uniform float drop;  // cells along the sun's rays: 0 for the duck, more for its shadow
in vec4 duck;        // x, y, heading, size
in vec2 tilt;        // the water's slope
noperspective out vec2 spot;
flat out vec3 sun;   // towards it
flat out vec2 lean;  // how far a point at the height of the head is seen to shift
flat out float soft; // a pixel

const float RADIUS = 4.6;  // cells

void main() {
    mat2 turn = mat2(cos(duck.z), sin(duck.z), -sin(duck.z), cos(duck.z));
    vec2 slope = -4.0 * tilt * level_off(dot(tilt, tilt), 0.06);
    float radius = RADIUS * max(duck.w, 1e-3);
    spot = corner() * vec2(1.62, 1.12);
    sun = normalize(vec3((SUN.xy - 1.5 * slope) * turn, SUN.z));
    lean = (slope + vec2(0.0, -0.14)) * turn;
    soft = pixel / radius;
    place(duck.xy - drop * SUN.xy + radius * (turn * spot));
}
