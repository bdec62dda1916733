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
    vec2 size = vec2(textureSize(waves, 0));
    mat4 seen, lens;
    vec2 t = gather(waves, size, uv, seen, lens);
    slopes = vec4(spline_slope(seen, t), spline_slope(lens, t)) * (size * unit_uv).xyxy;
    slopes.xy *= level_off(dot(slopes.xy, slopes.xy), STEEPEST);
}
