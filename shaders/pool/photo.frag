#version 330 core
// water.frag with a picture for a floor. Still water leaves its colours as they are.
#include "light.glsl"

uniform sampler2D surface;  // see surface.frag
uniform sampler2D glazes;   // the picture
flat in vec2 glaze_scale;   // see water.vert
out vec4 colour;

void main() {
    vec4 here = texture(surface, uv);
    vec3 paint = texture(glazes, here.xy * glaze_scale + 0.5).rgb;
    float sun = caustic(here.z) - caustic(1.0);
    vec3 water = paint * (1.12 - 0.12 * here.z + 0.1 * sun) + 0.035 * sun;
    colour = vec4(water + here.w * SKY + glint(here.xy - sunspot, fwidth(here.xy)), 1.0);
}
