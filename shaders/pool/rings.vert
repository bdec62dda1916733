#version 330 core
// A square round a drop's fine rings, which grows with them.
#include "sprite.glsl"

in vec4 drop;  // x, y, radius, and age from 0 to 1
noperspective out vec2 offset;  // from the drop, in units
flat out vec3 train;            // the drop's radius in units, its age, and the rings' reach
flat out vec2 centre;

void main() {
    float radius = min(drop.z / unit, 5.0), reach = min(3.0 + 55.0 * drop.w, 17.0 + 3.5 * radius);
    train = vec3(radius, drop.w, reach);
    centre = drop.xy;
    offset = reach * corner();
    put(centre + unit * offset);
}
