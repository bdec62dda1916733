// Shallow, colourless water over a picture, which flat water shows exactly. See sunny.glsl.

#define FLOOR picture
#define LAND deck

const vec3 SUN = vec3(-0.36, -0.48, 0.8);
const vec3 SUNLIGHT = vec3(0.85, 0.8, 0.72), SKYLIGHT = vec3(0.2, 0.23, 0.28);
const float WETNESS = 0.0;
const bool FILMIC = false;

const float DEPTH = 14.0;
const vec3 ABSORPTION = vec3(0.0);
const vec3 GLOW = vec3(0.88), BEAM = vec3(0.12), HAZE = vec3(0.0);

const float SHALLOWS = 0.4, SHADOWS = 1.0, FOCUS = 0.42, TILT = 0.7, SHEEN = 0.75, GLIMMER = 0.8;
const vec3 MIRROR_TINT = vec3(0.95, 1.0, 1.05);

vec3 sky(vec2 way) { return vec3(3.0, 3.2, 3.5) * smoothstep(0.6, 0.95, length(way)); }
vec3 small_lights(vec2 way, float fan2) {
    return vec3(900.0) * glint(way - vec2(-0.5, -0.6), 0.012, fan2);
}
vec3 lamplight(vec2 p) { return vec3(1.0); }
float dapple(vec2 p) { return 1.0; }
