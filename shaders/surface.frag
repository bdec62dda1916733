#version 330 core
// What the eye meets at each point of the surface. All four outputs vary smoothly, so this runs
// at a fraction of the picture's size; water.frag turns them into sharp lines.
#include "filter.glsl"
#include "pool.glsl"

uniform sampler2D slopes;
uniform sampler2D sky;
in vec2 cell;
out vec4 surface;  // xy: slope. z: focus of the sunlight on the floor seen here. w: sky reflected

#include "refraction.glsl"

const float STEEPEST = 0.22;  // slopes level off here, so that no storm tears the floor apart
const float EYE = 34.0;       // height, in tiles

void main() {
    vec2 slope = bilinear(slopes, cell).xy;
    slope *= inversesqrt(1.0 + dot(slope, slope) / (STEEPEST * STEEPEST));

    // The light on the floor came through the surface a little nearer the sun.
    vec2 seen = refracted(cell, slope);
    float focus = bilinear(slopes, cell - 7.0 * slope + 3.0 * SUN.xy).z;
    focus = mix(1.0, focus, 0.2 + 0.8 * sunlit(to_tiles(seen)));

    vec3 normal = normalize(vec3(-4.0 * slope, 1.0));
    vec3 ray = normalize(vec3(to_tiles(cell), -EYE));
    float grazing = 1.0 + dot(ray, normal);
    float fresnel = 0.13 + 1.4 * grazing * grazing;  // far more than true water's, to be seen
    float brightness = texture(sky, 0.5 + 0.5 * reflect(ray, normal).xy).r;

    surface = vec4(slope, focus, min(fresnel, 0.36) * brightness);
}
