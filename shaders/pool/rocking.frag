#version 330 core
// Lays a picture of floating leaves on the water. Each wave shifts them and tilts them to the sun.
#include "look.glsl"

uniform sampler2D picture;  // premultiplied
uniform sampler2D slopes;   // see surface.frag
uniform vec4 span;
noperspective in vec2 cell, view_uv;
out vec4 colour;

void main() {
    vec2 slope = texture(slopes, map_uv(cell)).xy;
    colour = texture(picture, view_uv + 1.1 * unit * slope / (span.zw - span.xy));
    colour.rgb *= 1.0 - 0.75 * dot(slope, SUN.xy);
}
