// The tiled pool under a thunderstorm. See sunny.glsl.

#define FLOOR tiles
#define LAND deck

const vec3 SUN = vec3(-0.36, -0.48, 0.8);  // where the cloud is thinnest
const vec3 SUNLIGHT = vec3(0.15, 0.17, 0.2), SKYLIGHT = vec3(0.11, 0.145, 0.19);
const float WETNESS = 1.0;
const bool FILMIC = true;

const float DEPTH = 20.0;
const vec3 ABSORPTION = vec3(1.9, 0.6, 0.46);
const vec3 GLOW = vec3(0.06, 0.1, 0.125), BEAM = vec3(0.075, 0.09, 0.09),
           HAZE = vec3(0.001, 0.006, 0.009);

const float SHALLOWS = 1.3, SHADOWS = 0.5, FOCUS = 0.7, TILT = 1.0, SHEEN = 1.0, GLIMMER = 0.55;
const vec3 MIRROR_TINT = vec3(0.85, 1.0, 1.17);

// Heavy cloud, with a pale rift low down that only a ripple can mirror.
vec3 sky(vec2 way) {
    float cloud = clouds(3.2 * way + 0.7 * clouds(5.0 * way + 9.0) + 2.0);
    float rift = smoothstep(0.15, 0.75, dot(way, normalize(SUN.xy)));
    float light =
        0.1 + 3.2 * smoothstep(0.48, 0.78, cloud) + 13.0 * rift * smoothstep(0.25, 0.7, cloud);
    light += 7.0 * smoothstep(0.5, 0.95, length(way));
    return light * vec3(0.72, 0.92, 1.12);
}

vec3 small_lights(vec2 way, float fan2) { return vec3(0.0); }
vec3 lamplight(vec2 p) { return vec3(0.4); }  // leaves room for the shallows
float dapple(vec2 p) { return 1.0; }
