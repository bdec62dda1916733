// The light that comes from a point of the water: some from the floor, and some from the sky.
#include "look.glsl"

uniform sampler2D slopes;     // see surface.frag
uniform sampler2D caustics;   // 1 under flat water
uniform sampler2D floor_map;  // see floor.frag
uniform sampler2D sky_map;
uniform float lightning;
noperspective in vec2 place, uv;
flat in vec2 unit_uv;

const float INDEX = 1.333;  // of refraction

// Where the floor is seen through this slope, by Snell's law for small angles. The steepest slopes
// count for less, or a fresh ring would smear one line of the floor across its whole width.
vec2 refracted(vec2 slope) {
    return uv + DEPTH * (1.0 - 1.0 / INDEX) * slope * level_off(dot(slope, slope), 0.17) * unit_uv;
}

// Where a spot of the floor finds its light in the caustics. The sun slants, so the net lies to one
// side of the waves that make it, though far less than it should: a ring must show where it is.
vec2 sunlit(vec2 spot) { return spot - 0.12 * DEPTH * SLANT * unit_uv; }

// The world that this slope mirrors, by Schlick's form of Fresnel's law.
vec3 reflected(vec2 slope, float softness) {
    vec3 ray = normalize(vec3(place, 0.0) - EYE), normal = normalize(vec3(-TILT * slope, 1.0));
    vec2 way = reflect(ray, normal).xy, dx = dFdx(way), dy = dFdy(way);
    float grazing = 1.0 + dot(ray, normal), grazing2 = grazing * grazing;
    float fresnel = 0.02 + 0.98 * grazing2 * grazing2 * grazing;
    vec3 world = texture(sky_map, 0.5 + 0.5 * way).rgb;
    float flash = lightning * max(1.2 + 2.5 * way.x, 0.0);  // the storm is off to the right
    world += flash * (world + vec3(0.7, 0.7, 1.1));
    return fresnel * (world + small_lights(way, softness * (dot(dx, dx) + dot(dy, dy))));
}

// These two are not physics, but they show a ring whatever the floor and the sky are. A wave's
// sunny side lets more light up, and a steep slope less. A steep slope also glimmers with the sky.
float sheen(vec2 slope) {
    return max(-SHEEN * (dot(slope, SUN.xy) + 2.2 * dot(slope, slope)), -0.6);
}

float glimmer(vec2 slope) {
    return GLIMMER * length(slope) * (0.65 * length(slope) - dot(slope, SUN.xy));
}

vec3 from_floor(vec3 ground, vec3 caustic) {
    return ground * ground * (GLOW + BEAM * caustic) + HAZE;
}
