// A clear pond under trees. See sunny.glsl.

#define FLOOR pebbles
#define LAND bank

const vec3 SUN = vec3(-0.36, -0.48, 0.8);
const vec3 SUNLIGHT = vec3(1.2, 1.05, 0.76), SKYLIGHT = vec3(0.26, 0.33, 0.33);
const float WETNESS = 0.0;
const bool FILMIC = true;

const float DEPTH = 15.0;
const vec3 ABSORPTION = vec3(0.95, 0.62, 1.0);
const vec3 GLOW = vec3(0.42, 0.5, 0.52), BEAM = vec3(1.0, 0.9, 0.68), HAZE = vec3(0.003, 0.009, 0.007);

const float FOCUS = 0.7, TILT = 0.55, SHEEN = 0.7;
const vec3 MIRROR_TINT = vec3(0.8, 1.0, 1.22);

// How much of a direction the trees hide: crowns, made of boughs, made of leaves.
float foliage(vec2 way) {
    float clearing = length((way - vec2(0.2, -0.2)) * vec2(0.8, 1.25));
    float crowns = 0.9 * smoothstep(0.02, 0.5, clearing) + 1.3 * (clouds(6.0 * way + 3.0) - 0.5);
    crowns -= 0.75 * smoothstep(0.5, 0.8, clearing);  // steep ripples find the sky beyond them
    return smoothstep(0.42, 0.56, crowns + 0.75 * (clouds(48.0 * way) - 0.5));
}

vec3 sky(vec2 way) {
    vec3 open = mix(vec3(2.0, 3.2, 5.2), vec3(6.0, 6.4, 6.8), smoothstep(0.35, 0.75, clouds(4.0 * way)));
    vec3 leaves = vec3(0.25, 0.55, 0.08) * clouds(30.0 * way);
    return mix(open * (0.75 + 2.0 * dot(way, way)), leaves, foliage(way));
}

vec3 small_lights(vec2 way, float fan2) {
    return vec3(1500.0, 1300.0, 900.0) * glint(way - SUN.xy, 0.01, fan2);
}

vec3 lamplight(vec2 p) { return vec3(1.0); }

// Each gap among the leaves throws a soft image of the sun.
float dapple(vec2 p) {
    float gaps = noise(0.021 * p + 5.3) + 0.55 * clouds(0.13 * p);
    return mix(0.14, 1.0, smoothstep(0.62, 0.86, gaps));
}
