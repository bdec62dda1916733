// Lamps under the water, and strings of small lights mirrored on it. See sunny.glsl.

#define FLOOR tiles
#define LAND deck

const vec3 SUN = vec3(-0.36, -0.48, 0.8);
const vec3 SUNLIGHT = vec3(0.24, 0.17, 0.1), SKYLIGHT = vec3(0.02, 0.06, 0.1);
const float WETNESS = 0.0;
const bool FILMIC = true;

const float DEPTH = 20.0;
const vec3 ABSORPTION = vec3(0.5, 0.12, 0.06);
const vec3 GLOW = vec3(1.3), BEAM = vec3(1.1), HAZE = vec3(0.0004, 0.003, 0.009);

const float SHALLOWS = 1.5, SHADOWS = 0.25, FOCUS = 0.95, TILT = 0.55, SHEEN = 1.5, GLIMMER = 0.0;
const vec3 MIRROR_TINT = vec3(1.6, 0.95, 0.45);

vec3 sky(vec2 way) {
    float house = smoothstep(0.35, 0.8, way.y) * clouds(6.0 * way);  // its windows are lit
    return vec3(0.02, 0.04, 0.1) + house * vec3(2.4, 1.2, 0.4);
}

// The nearest bulb of a string that sags between two posts.
float bulbs(vec2 way, float fan2, float middle, float rise) {
    const float APART = 0.075, WIDEST2 = 0.0003;  // a wider glint would reach the next bulb
    float x = APART * round(way.x / APART), y = middle + rise * x - 0.3 * x * x;
    return glint(way - vec2(x, y), 0.0035, min(fan2, WIDEST2)) * WIDEST2 / max(fan2, WIDEST2);
}

vec3 small_lights(vec2 way, float fan2) {
    float strings = bulbs(way, fan2, 0.165, 0.1) + bulbs(way, fan2, 0.3, -0.16);
    return vec3(420.0, 200.0, 60.0) * strings;
}

// A lamp in a wall throws a wide cone. The water takes the red out of it on the way.
vec3 lamp(vec2 offset) {
    float range = length(vec3(offset, 7.0)), cone = smoothstep(-0.25, 1.0, offset.y / range);
    vec3 left = exp(-range * vec3(0.065, 0.016, 0.0105));
    float glass = fade(0.6, 1.0, length((offset - vec2(0.0, 2.2)) / vec2(4.0, 1.3)));
    return left * (0.04 + cone * cone) / (1.0 + range * range / 750.0) + 30.0 * glass;
}

vec3 lamplight(vec2 p) {
    vec2 corner = half_pool() - vec2(0.0, 2.0);
    if (corner.y > corner.x) { p = p.yx; corner = corner.yx; }  // they are in the long walls
    vec3 light = vec3(0.0003, 0.004, 0.012);
    for (int i = -1; i <= 1; i++) light += 1.5 * lamp(p + corner * vec2(0.62 * float(i), 1.0));
    return light;
}

float dapple(vec2 p) { return 1.0; }
