#version 330 core
// A rectangle near the land or a layer's things. Only these run that shader.
#include "sprite.glsl"

in vec4 box;  // left, top, right, bottom
noperspective out vec2 cell;
noperspective out vec2 view_uv;  // from 0 to 1 across the viewport

void main() {
    cell = corner().x > 0.0 ? box.zy : box.xy;
    if (corner().y > 0.0) cell.y = box.w;
    put(cell);
    view_uv = 0.5 + 0.5 * gl_Position.xy;
}
