#version 330 core
// All of water.frag but the floor, in four numbers that vary slowly enough for a coarse map.
#include "water.glsl"

out vec4 sight;  // xy: the spot of the floor that is seen. z: the caustic there. w: the reflection.

void main() {
    vec2 slope = texture(slopes, uv).xy, spot = refracted(slope);
    float shine = sheen(slope), caustic = texture(caustics, spot).r;
    caustic += shine * (caustic + GLOW.g / BEAM.g);
    sight = vec4(spot, caustic, min(reflected(slope).g, 3.0) + glimmer(shine));
}
