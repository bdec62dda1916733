#version 330 core
// What the eye meets at each point of the surface. All four outputs vary smoothly, so this runs
// at a fraction of the picture's size; water.frag turns them into sharp lines.
#include "pool.glsl"
#include "filter.glsl"

uniform sampler2D slopes;  // see slopes.frag
noperspective in vec2 cell;
out vec4 surface;  // xy: the spot of the floor seen. z: how thinly the sun is spread there. w: sky

const float STEEPEST = 0.22;  // slopes level off here, so that no storm tears the floor apart
const float STRONGEST = 1.8;  // and a lens's power here, so that fresh rings stay bright
const float SHADOW = 3.1;     // the spread that stands for the rim's shadow

void main() {
    vec4 here = bilinear(slopes, cell);
    vec2 slope = here.xy * level_off(dot(here.xy, here.xy), STEEPEST);

    // The floor is seen through the slope, and the walls are seen aslant.
    vec2 seen = to_tiles(cell + REFRACTION * slope);
    vec2 spot = to_lattice(seen);
    spot += up_the_walls(spot) * (WALL_ROWS / (WALL - RIM) - 1.0);

    // Its light came in from further down the slope, which draws bright lines thin.
    float area = bilinear(slopes, cell - 8.0 * slope).z;
    float power = area - 1.0;
    area = 1.0 + power * level_off(power * power, STRONGEST);
    float shaded = smoothstep(-0.3, 0.2, shore(seen + 2.2 * SUN.xy));
    float spread = mix(area, SHADOW + 0.3 * (area - 1.0), shaded * shaded);

    surface = vec4(spot, spread, here.w);
}
