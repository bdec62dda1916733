// The pool's shape and its sun. Water is measured in cells. Masonry is measured in tiles from the
// pool's centre, so that it looks the same on any grid. x is right, y is down, z is up.

uniform vec2 grid;         // columns and rows
uniform float tile;        // cells to a tile
uniform float pixel;       // cells to a pixel
uniform vec2 half_floor;   // whole tiles from the centre to the foot of each wall
uniform float beyond;      // tiles that the masonry stands back by, so that the water looks open

const vec3 SUN = vec3(-0.36, -0.48, 0.8);  // towards it
const vec3 STONE = vec3(0.95, 0.91, 0.82);
const float RIM = 0.36;                    // how far the rim hangs over the grid's edge
const float CORNER = 0.4;                  // the rim's inner radius
const float WALL = 1.0;                    // a wall's width in the picture, rim included
const float WALL_ROWS = 3.0;               // of tiles, from a wall's foot to the rim
const float REFRACTION = 24.0;             // cells that the floor shifts for a unit of slope

vec2 grid_uv(vec2 cell) { return (cell + 0.5) / grid; }
vec2 to_tiles(vec2 cell) { return (cell + 0.5 - 0.5 * grid) / tile; }
vec2 half_pool() { return 0.5 * grid / tile + beyond; }

// Where a cell is in a texture whose first and last texels are at the first and last cells.
vec2 layer_uv(sampler2D layer, vec2 cell) {
    vec2 size = vec2(textureSize(layer, 0));
    return (cell * (size - 1.0) / (grid - 1.0) + 0.5) / size;
}

// A factor that leaves a small quantity alone and brings a large one down towards `limit`.
float level_off(float size2, float limit) { return inversesqrt(1.0 + size2 / (limit * limit)); }

// The point of the floor's lattice under p. It is stretched a little, so that whole tiles fit.
vec2 to_lattice(vec2 p) { return p * half_floor / (half_pool() - WALL); }

// How far a spot of the lattice is past the foot of a wall. The near wall hides under the rim.
vec2 up_the_walls(vec2 spot) { return spot - clamp(spot, -half_floor, vec2(half_floor.x, 1e6)); }

// Distance from the water's edge: negative on the water, positive on land.
float shore(vec2 p) {
    vec2 q = abs(p) - half_pool() + RIM + CORNER;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - CORNER;
}
