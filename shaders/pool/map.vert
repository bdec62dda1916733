#version 330 core
// Runs a fragment shader over a map or the picture. It works out at three vertices all that it can,
// since software OpenGL takes several times as long to read a uniform as an input.
#include "../cover.glsl"
#include "pool.glsl"

noperspective out vec2 cell;
noperspective out vec2 place;    // the same, in units
noperspective out vec2 uv;       // the same, in any map
noperspective out vec2 view_uv;  // from 0 to 1 across the viewport
flat out vec2 unit_uv;           // the size of a unit in a map

void main() {
    cell = cover();
    place = to_units(cell);
    uv = map_uv(cell);
    view_uv = (cell - span.xy) / (span.zw - span.xy);
    unit_uv = unit / (map_span.zw - map_span.xy);
}
