#version 330 core
// Heights to slopes and light, once a cell. Differences commute with bilinear filtering, so
// filtering these slopes (4 fetches) equals differencing the filtered heights (16).
#include "pool.glsl"

uniform sampler2D heights;  // R32F, NEAREST
uniform sampler2D sky;      // see sky.frag
uniform sampler2D shade;    // see shade.frag
uniform float skylight;     // 0 over a photo, which keeps its own colours
noperspective in vec2 cell;
out vec4 slopes;  // xy: slope. z: the floor area that a unit patch of sun lands on. w: sky seen

const float DEPTH = 60.0;  // how far light bends on its way down, in cells for a unit of slope
const float EYE = 34.0;    // its height, in tiles

float h(int x, int y) { return texture(heights, grid_uv(cell + vec2(x, y))).r; }

// Each patch of water is a lens: area = det(I + DEPTH * Hessian).
float sunlit_area() {
    vec3 lens = DEPTH * vec3(h(1, 0) + h(-1, 0) - 2.0 * h(0, 0),
                             h(0, 1) + h(0, -1) - 2.0 * h(0, 0),
                             0.25 * (h(1, 1) + h(-1, -1) - h(1, -1) - h(-1, 1)));
    lens *= level_off(dot(lens, lens) + lens.z * lens.z, sqrt(10.0));  // or edges show the grid
    vec2 inside = min(cell, grid - 1.0 - cell);
    lens *= smoothstep(0.0, 3.0, min(inside.x, inside.y));  // an open edge is no bend
    return (1.0 + lens.x) * (1.0 + lens.y) - lens.z * lens.z;
}

// Fresnel's rise towards grazing angles, made much stronger: from above, true water reflects 2%.
float reflected_sky(vec2 slope) {
    vec3 normal = normalize(vec3(-4.0 * slope, 1.0));
    vec3 ray = normalize(vec3(to_tiles(cell), -EYE));
    float grazing = 1.0 + dot(ray, normal);
    float fresnel = min(0.22 + 1.5 * grazing * grazing, 0.42);
    return fresnel * texture(sky, 0.5 + 0.5 * reflect(ray, normal).xy).r;
}

void main() {
    vec2 slope = 0.5 * vec2(h(1, 0) - h(-1, 0), h(0, 1) - h(0, -1));
    slopes = vec4(slope, sunlit_area(), skylight * reflected_sky(slope));
    slopes += texture(shade, grid_uv(cell));
}
