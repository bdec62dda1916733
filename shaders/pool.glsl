// The pool's shape and its sun. Water is measured in cells. Masonry is measured in tiles from the
// pool's centre, so that it looks the same on any grid. x is right, y is down, z is up.

uniform vec2 grid;    // columns and rows
uniform float tile;   // cells to a tile
uniform float pixel;  // cells to a pixel

const vec3 SUN = vec3(-0.36, -0.48, 0.8);  // towards it
const float RIM = 0.36;                    // how far the rim hangs over the grid's edge
const float CORNER = 0.55;                 // radius

vec2 grid_uv(vec2 cell) { return (cell + 0.5) / grid; }
vec2 to_tiles(vec2 cell) { return (cell + 0.5 - 0.5 * grid) / tile; }
vec2 half_pool() { return 0.5 * grid / tile; }

// Signed distance to a box with round corners: negative inside.
float box(vec2 p, vec2 half_size, float radius) {
    vec2 q = abs(p) - half_size + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// Distance from the water's edge: negative on the water, positive on land.
float shore(vec2 p) { return box(p, half_pool() - RIM, CORNER); }

// How much sun reaches the floor under p, from 0 in the rim's shadow to 1.
float sunlit(vec2 p) { return 1.0 - smoothstep(-0.22, 0.22, shore(p + 2.0 * SUN.xy)); }
