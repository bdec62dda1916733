#include "colours.glsl"

// The paint of the player whose half of a match a cell is in: yellow on the left, pink on the right.
vec3 side_colour(vec2 cell) { return paint_of(step(0.0, to_units(cell).x)); }
