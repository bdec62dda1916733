#version 330 core
// A line with round ends: part of a source, a probe or a ruler.
#include "sprite.glsl"

uniform float pixel;  // cells to a pixel
in vec4 ends;         // x, y, x, y
in vec4 style;        // a colour, and a radius in cells
noperspective out vec2 offset;  // from its middle, along and across, in pixels
flat out vec2 extent;           // half its length, and its radius, in pixels
flat out vec3 paint;

void main() {
    vec2 run = ends.zw - ends.xy + vec2(1e-4, 0.0), along = normalize(run);
    extent = vec2(0.5 * length(run), style.w) / pixel;
    offset = corner() * (vec2(extent.x, 0.0) + extent.y + 1.0);
    paint = style.rgb;
    place(ends.xy + 0.5 * run + pixel * (offset.x * along + offset.y * vec2(-along.y, along.x)));
}
