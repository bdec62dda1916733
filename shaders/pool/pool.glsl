// The pool's coordinates. x is right, y is down and z is up.
//
// A `cell` is a place on the solver's grid. A place `p` is in units from the pool's centre. A unit
// is a cell of the usual grid, so whatever is measured in units looks the same on any grid.

uniform vec2 grid;      // columns and rows
uniform float unit;     // cells to a unit
uniform float pixel;    // cells to a pixel
uniform vec4 map_span;  // the cells at the corners of every map

const float TURN = 6.2831853;
const vec3 EYE = vec3(0.0, 14.0, 260.0);

vec2 to_units(vec2 cell) { return (cell + 0.5 - 0.5 * grid) / unit; }
vec2 to_cells(vec2 p) { return p * unit - 0.5 + 0.5 * grid; }
vec2 half_pool() { return 0.5 * grid / unit; }
vec2 map_uv(vec2 cell) { return (cell - map_span.xy) / (map_span.zw - map_span.xy); }

// A layer's value. Its first and last texels are at the first and last cells.
float layer_at(sampler2D layer, vec2 cell) {
    vec2 size = vec2(textureSize(layer, 0));
    return textureLod(layer, (cell * (size - 1.0) / (grid - 1.0) + 0.5) / size, 0.0).r;
}

vec2 heading(float radians) { return vec2(cos(radians), sin(radians)); }

// Nearly the cosine of that many turns, for a third of the work.
float swing(float turns) { return 2.0 * smoothstep(0.0, 0.5, abs(fract(turns) - 0.5)) - 1.0; }

// A vector as it is seen by someone who faces along `ahead`: x is ahead, and y to the side.
vec2 facing(vec2 ahead, vec2 v) { return vec2(dot(v, ahead), dot(v, vec2(-ahead.y, ahead.x))); }

// The reverse: from their axes back to the picture's.
vec2 unfacing(vec2 ahead, vec2 v) { return v.x * ahead + v.y * vec2(-ahead.y, ahead.x); }

// 1 up to `from`, and then smoothly down to 0 at `to`.
float fade(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }

// A factor that leaves a small quantity alone and brings a large one down towards `limit`.
float level_off(float size2, float limit) { return inversesqrt(1.0 + size2 / (limit * limit)); }
