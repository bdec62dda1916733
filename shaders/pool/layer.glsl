// For the shader of a kind that is a field of distances. See thing.glsl.
#include "thing.glsl"

uniform sampler2D layer;

// Cells to the thing's edge: negative within it, and exact up to 11.
float distance_at(vec2 at) { return layer_at(layer, at); }

// The direction out of the thing. It is shorter along its middle, and 0 deep within it.
vec2 outward(vec2 at) {
    vec2 x = vec2(0.75, 0.0), y = x.yx;
    return vec2(distance_at(at + x) - distance_at(at - x),
                distance_at(at + y) - distance_at(at - y)) /
           1.5;
}
