#version 330 core
// All of water.frag but the floor, in four numbers that vary slowly enough for a coarse map.
#include "water.glsl"

uniform sampler2D shade;  // a small copy of the floor's map
out vec4 sight;  // xy: the spot of the floor that is seen. z: the caustic there. w: the reflection.

void main() {
    vec2 slope = texture(slopes, uv).xy, spot = refracted(slope);
    float caustic = texture(caustics, sunlit(spot)).r * texture(shade, spot).a;
    caustic *= 0.82 + 0.13 * min(caustic, 4.0);  // gives back the contrast that a coarse map loses
    caustic += sheen(slope) * (caustic + GLOW.g / BEAM.g);
    sight = vec4(spot, caustic, min(reflected(slope, 1.0).g, 2.0) + glimmer(slope));
}
