#version 330 core
// The train of fine rings that a drop makes, added to the map of surface.frag.
//
// Surface tension drives such short waves, with omega = c k^1.5, so the shortest run fastest. At
// radius r and time t the waves are those whose group speed, 1.5 c sqrt(k), is r / t. Their phase
// k r - omega t then comes to k r / 3.
#include "look.glsl"

uniform sampler2D wall;
uniform bool walled;
uniform float strength;
noperspective in vec2 offset;  // see rings.vert
flat in vec3 train;
flat in vec2 centre;
out vec4 slopes;

const float GROUP_SPEED = 22.0;  // units in a ring's lifetime, where k is 1
const float VISCOSITY = 0.11;

// 0 behind a wall. It steps from the drop towards here, each time as far as is sure to be water.
float in_sight(vec2 way, float range) {
    float gone = 0.0, room = 1.0;
    for (int i = 0; i < (walled ? 8 : 0); i++) {
        float clear = layer_at(wall, centre + gone * way);
        room = min(room, clear);
        gone = min(gone + max(clear, 1.0), range);
    }
    return smoothstep(0.0, 1.0, room);
}

void main() {
    float r = length(offset) + 1e-3, radius = train.x, t = train.y + 0.03;
    float k = r * r / (GROUP_SPEED * GROUP_SPEED * t * t);
    float steepness = (0.65 + 0.18 * radius) * smoothstep(0.35, 1.5, k) * inversesqrt(2.0 + r);
    steepness *=
        exp(-k * k * (0.02 + VISCOSITY * t)) * (1.0 - train.y) * fade(0.6, 1.0, r / train.z);
    steepness *= fade(1.2, 2.4, k * abs(dFdx(offset.x)));  // rings that the map cannot hold
    vec2 way = offset / r, slope = way * steepness * cos(k * r / 3.0) * in_sight(way, r * unit);
    slopes = strength * vec4(slope, 4.0 * FOCUS * slope / max(k, 1.0));
}
