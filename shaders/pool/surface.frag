#version 330 core
// The slopes of the surface, a few times a unit. rings.frag adds to them.
#include "pool.glsl"
#include "spline.glsl"

uniform sampler2D waves;  // see waves.frag
noperspective in vec2 uv;
flat in vec2 unit_uv;
out vec4 slopes;  // xy: the slope that the eye sees. zw: the shift of the sun's ray, in units.

const float STEEPEST = 0.55;  // slopes level off here, so that no storm tears the floor apart

void main() {
    vec2 texels_to_a_unit = vec2(textureSize(waves, 0)) * unit_uv;
    slopes = vec4(spline(waves, 0, uv).xy, spline(waves, 1, uv).xy) * texels_to_a_unit.xyxy;
    slopes.xy *= level_off(dot(slopes.xy, slopes.xy), STEEPEST);
}
