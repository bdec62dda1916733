#version 330 core
// A rectangle round a segment. stroke.glsl describes the outputs.
#include "sprite.glsl"

uniform float reach;  // in the stroke's sizes
in vec4 ends;
in float stroke_size;
in vec4 first_data;
in vec3 more_data;
in vec3 run;  // cells along the path so far, whether it joins the last segment, and its number
noperspective out vec2 cell, local;
flat out vec2 start, ahead;
flat out float stroke_length, size, travelled, number;
flat out vec4 data;
flat out vec3 more;

void main() {
    start = ends.xy;
    stroke_length = distance(ends.xy, ends.zw);
    ahead = stroke_length > 1e-4 ? (ends.zw - ends.xy) / stroke_length : vec2(1.0, 0.0);
    size = max(stroke_size, 1e-3);
    data = first_data;
    more = more_data;
    travelled = run.x;
    number = run.z;

    // A segment that joins the last one has no round start, which would be painted over that one.
    float margin = reach * size + pixel;
#ifdef CASTING
    margin += 0.7;  // for the soft edge
#endif
    local.x = corner().x > 0.0 ? stroke_length + margin : -margin * (1.0 - run.y);
    local.y = corner().y * margin;
    cell = start + unfacing(ahead, local);
    put(cell);
}
