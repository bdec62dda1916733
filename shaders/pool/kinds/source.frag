#version 330 core
// A wave maker: a red and white buoy, or a line of floats like a lane rope.
#include "../stroke.glsl"

const float REACH = 3.0;
const float ORDER = 2.0;
const float SHADOW = 0.6;

const vec3 RED = vec3(0.95, 0.07, 0.03), WHITE = vec3(0.9);
const float FLOAT = 1.25;  // cells along the line

void paint() {
    bool buoy = stroke_length == 0.0;
    vec2 offset = from_stroke();
    float floats = (travelled + local.x) / FLOAT, waist = 2.0 * fract(floats) - 1.0,
          r = length(offset);
    float radius = buoy ? 2.1 : 1.15 - 0.2 * waist * waist * waist * waist;
    float red = buoy ? 1.0 - within(abs(r - 1.15) - 0.35) : step(mod(floats, 8.0), 4.0);
    vec2 slope =
        0.9 * offset / radius + (buoy ? -water_slope(cell - offset) : 0.45 * waist * ahead);
    vec3 paint = mix(WHITE, RED, red);
    lay(vec3(0.0), 0.3 * fade(0.0, 0.8, r - radius));
    lay(lit(paint, dome(slope), 0.75) + 0.1 * paint, within(r - radius));
}
