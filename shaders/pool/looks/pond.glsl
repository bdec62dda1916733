// A clear pond under trees. See sunny.glsl.

#define FLOOR pebbles
#define LAND bank

const vec3 SUN = vec3(-0.36, -0.48, 0.8);
const vec3 SUNLIGHT = vec3(1.2, 1.05, 0.76), SKYLIGHT = vec3(0.26, 0.33, 0.33);
const float WETNESS = 0.0;
const bool FILMIC = true;

const float DEPTH = 15.0;
const vec3 ABSORPTION = vec3(1.35, 0.95, 1.25);
const vec3 GLOW = vec3(0.36, 0.45, 0.5), BEAM = vec3(1.3, 1.15, 0.85),
           HAZE = vec3(0.006, 0.017, 0.014);

const float SHALLOWS = 0.2, SHADOWS = 1.0, FOCUS = 0.85, TILT = 0.33, SHEEN = 1.2, GLIMMER = 1.1;
const vec3 MIRROR_TINT = vec3(0.72, 1.0, 1.35);

// How thick the trees are in a direction. They lean in from the left and from the near bank.
float canopy(vec2 way) {
    float lean = max(fade(-0.3, 0.25, way.x + 0.4 * way.y), smoothstep(-0.15, 0.2, way.y));
    float beyond = smoothstep(0.48, 0.66, length(way));  // steep ripples find the sky past them
    return 0.8 * lean - 0.9 * beyond + 1.7 * (clouds(7.0 * way + 3.0) - 0.5);
}

// The share of a direction that leaves hide. The thicker the canopy, the more of them there are.
float foliage(vec2 way) {
    float thickness = canopy(way), hidden = smoothstep(0.65, 1.0, thickness);
    for (int layer = 0; layer < 6; layer++) {
        vec2 at = 42.0 * facing(heading(1.1 * float(layer)), way) + 0.37 * float(layer);
        vec3 random = hash(floor(at) + 99.0 * float(layer));
        vec2 q = facing(heading(TURN * random.x), fract(at) - 0.5);
        float leaf = fade(-0.06, 0.06, abs(q.y) - 0.26 + 1.15 * q.x * q.x);
        hidden = max(hidden, leaf * smoothstep(0.0, 0.08, 1.5 * thickness - 0.15 - random.y));
    }
    return hidden;
}

vec3 sky(vec2 way) {
    vec3 open =
        mix(vec3(1.5, 3.0, 5.8), vec3(7.5, 8.0, 8.6), smoothstep(0.42, 0.72, clouds(5.0 * way)));
    vec3 leaves = vec3(0.2, 0.5, 0.06) * clouds(30.0 * way);
    return mix(open * (0.7 + 2.0 * dot(way, way)), leaves, foliage(way));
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
