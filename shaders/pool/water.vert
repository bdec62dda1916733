#version 330 core
// Works out at three vertices all that water.frag needs of the pool's shape. Software OpenGL
// takes several times as long to read a uniform as an input, and pays it for every pixel.
#include "../cover.glsl"
#include "pool.glsl"

uniform vec2 glaze_tiles;        // the size of the floor's texture, in tiles
noperspective out vec2 uv;       // into the surface
noperspective out vec2 sunspot;  // the spot seen when the slope mirrors the sun into the eye
flat out vec2 glaze_scale;       // from tiles to the glaze texture
flat out float sun2;             // the square of the sun's width around that spot

void main() {
    vec2 cell = cover();
    uv = grid_uv(cell);
    vec2 mirror = -0.11 * SUN.xy - 0.03 * (uv - 0.5);
    sunspot = to_lattice(to_tiles(cell + REFRACTION * mirror));
    sun2 = pow(0.0077 * REFRACTION / tile, 2.0);
    glaze_scale = 1.0 / glaze_tiles;
}
