#version 330 core
// A rectangle near a wall or a zone. Only these run that thing's shader.
#include "pool.glsl"
#include "sprite.glsl"

uniform sampler2D layer;
in vec4 box;  // left, top, right, bottom
noperspective out vec2 cell;
flat out vec4 to_layer;  // a scale and an offset, from cells to the layer's texture
flat out float soft;     // cells to a pixel

void main() {
    cell = mix(box.xy, box.zw, 0.5 + 0.5 * corner());
    to_layer.zw = layer_uv(layer, vec2(0.0));
    to_layer.xy = (layer_uv(layer, grid) - to_layer.zw) / grid;
    soft = pixel;
    place(cell);
}
