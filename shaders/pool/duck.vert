#version 330 core
// An octagon around a duck, turned to its heading. Within it, 1 is the duck's radius and x is ahead.
#include "pool.glsl"
#include "sprite.glsl"

uniform float drop;  // cells along the sun's rays: 0 for the duck, more for its shadow
in vec4 duck;        // x, y, heading, size
in vec2 tilt;        // the water's slope
noperspective out vec2 spot;
flat out vec3 sun;   // towards it
flat out vec2 lean;  // how far a point at the height of the head is seen to shift
flat out float sharp;  // pixels to the radius

const float RADIUS = 4.4;  // cells
const vec2 HULL[4] = vec2[](vec2(1.52, 0.42), vec2(0.42, 1.02), vec2(-0.62, 1.02), vec2(-1.5, 0.2));

void main() {
    mat2 turn = mat2(cos(duck.z), sin(duck.z), -sin(duck.z), cos(duck.z));
    vec2 slope = -4.0 * tilt * level_off(dot(tilt, tilt), 0.04);
    float radius = RADIUS * max(duck.w, 1e-3);
    int number = gl_VertexID % 18;  // of a fan of six triangles
    int point = number % 3 == 0 ? 0 : number / 3 + number % 3;
    spot = HULL[point < 4 ? point : 7 - point] * vec2(1.0, point < 4 ? 1.0 : -1.0);
    sun = normalize(vec3((SUN.xy - 1.5 * slope) * turn, SUN.z));
    lean = (slope + vec2(0.0, -0.1)) * turn;
    sharp = radius / pixel;
    place(duck.xy - drop * SUN.xy + radius * (turn * spot));
}
