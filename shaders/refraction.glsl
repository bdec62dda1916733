// The point of the floor that is seen through the surface at `cell`.
vec2 refracted(vec2 cell, vec2 slope) { return cell + 24.0 * slope; }
