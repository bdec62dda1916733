// Noon at a tiled pool. All colours are linear light.

#define FLOOR tiles  // a file in floors/
#define LAND deck    // a file in lands/

// Above the water.
const vec3 SUN = vec3(-0.36, -0.48, 0.8);  // towards it
const vec3 SUNLIGHT = vec3(1.45, 1.3, 1.05), SKYLIGHT = vec3(0.20, 0.26, 0.36);
const float WETNESS = 0.0;  // of the land
const bool FILMIC = true;

// Under it.
const float DEPTH = 20.0;                        // in units
const vec3 ABSORPTION = vec3(2.5, 0.45, 0.22);   // on the way down to that depth and back up
const vec3 GLOW = vec3(0.13, 0.2, 0.32);        // the light on the floor that comes from all round
const vec3 BEAM = vec3(0.72, 0.52, 0.45);        // and the light that the waves focus
const vec3 HAZE = vec3(0.001, 0.012, 0.026);     // the light that the water itself scatters
const float SHADOWS = 0.9;                       // the share of that beam that a wall keeps off
const float SHALLOWS = 0.0;                      // how much paler they are painted, to be seen

// On it.
const float FOCUS = 1.0;                         // how strongly waves bend the beam
const float TILT = 0.8;                          // the share of their slope that reflections follow
const float SHEEN = 1.7, GLIMMER = 0.22;         // see water.glsl
const vec3 MIRROR_TINT = vec3(0.55, 1.0, 1.25);  // of all reflections, at the lowest grades

// The sky's light, by the x and y of a direction. It is painted once.
vec3 sky(vec2 way) {
    vec3 blue = mix(vec3(0.1, 0.35, 1.0), vec3(0.7, 1.5, 2.8), dot(way, way));
    float halo = 1.0 / (1.0 + 30.0 * dot(way - SUN.xy, way - SUN.xy));
    float cloud =
        smoothstep(0.54, 0.62, clouds(4.0 * way + 7.0)) * smoothstep(0.1, 0.9, length(way));
    return mix(blue, vec3(2.4, 5.5, 7.0), cloud) + vec3(2.0, 4.5, 6.0) * halo * halo;
}

// The lights that are too small for the sky's map.
vec3 small_lights(vec2 way, float fan2) {
    return vec3(1500.0, 2400.0, 2300.0) * glint(way - 0.85 * SUN.xy, 0.008, fan2);
}

// How lamps change the light on the floor.
vec3 lamplight(vec2 p) { return vec3(1.0); }

// The share of the sun that no tree keeps off.
float dapple(vec2 p) { return 1.0; }
