// Where the water is, for the mesh and for all that floats on it. Needs camera.glsl.
// A bit of water is named by its berth: the x and z where it would lie in a flat calm.
#include "sandbank.glsl"
#include "rings.glsl"

uniform float quads;   // along a tile
uniform float vigour;  // scales every wave

const float RANGE = 2.0;  // a tile is split while the eye is within this many of its widths

// How far the waves move a berth's water, leaving out those too short for a mesh of that spacing.
// It is defined by the *_move.glsl that is linked in.
vec3 move(vec2 berth, float spacing, float depth);

// It also defines this, which passes on what its *_face.glsl needs: software OpenGL takes
// several times as long to read a uniform as an input.
void hand_to_face(vec2 berth, float blur, float depth, vec2 gusts);

float distance_to(vec2 berth) { return distance(eye_berth, vec3(berth.x, 0.0, berth.y)); }

// The spacing is a smooth function of the berth alone, so tiles agree where they meet.
vec3 surface(vec2 berth) {
    float spacing = 0.75 * distance_to(berth) / (RANGE * quads);
    vec3 calm = vec3(berth.x, rings_at(berth, spacing).x, berth.y);
    return calm + vigour * move(berth, spacing, depth_at(berth));
}
