#version 330 core
// The water's colour: what comes up from below, what the surface mirrors, foam, and haze.
#include "sea_facet.glsl"
#include "sea_light.glsl"

const bool SHALLOWS = true;

uniform sampler2D mirror;  // see sea_mirror.frag
uniform vec4 light_charts[2];
out vec4 colour;

const vec3 DEEP = vec3(0.0015, 0.015, 0.036);   // the share of daylight that deep water gives back
const vec3 THIN = vec3(0.004, 0.085, 0.075);    // and that passes through a crest
const vec3 SAND = vec3(0.5, 0.45, 0.33);
const vec3 ABSORBED = vec3(0.42, 0.075, 0.062);  // by a metre of water

// Schlick's approximation.
float fresnel(float cosine) {
    float m = 1.0 - cosine, m2 = m * m;
    return 0.02 + 0.98 * m2 * m2 * m;
}

// The share of the sun that reaches the eye, from slopes that scatter normally about this one.
float glitter(vec3 view, vec2 slope, float variance, float facing) {
    vec3 halfway = normalize(view + SUN);
    float rise = max(halfway.y, 0.05), rise2 = rise * rise;
    vec2 miss = halfway.xz / rise + slope;
    float density = exp(-0.5 * dot(miss, miss) / variance) / (6.2832 * variance);
    return fresnel(dot(halfway, SUN)) * density / (4.0 * rise2 * rise2 * max(facing, 0.15));
}

// The sand where the bent ray meets it, under two nets of light that slide across each other.
vec3 seabed(vec3 deep, vec3 view, vec2 slope, vec3 sun) {
    float depth = place.z;
    vec2 bent = 0.75 * view.xz - 0.25 * slope;
    float slant = inversesqrt(max(1.0 - dot(bent, bent), 0.3));
    vec2 spot = place.xy - min(depth, 6.0) * slant * bent;
    vec4 one = texture(patterns, charted(light_charts[0], spot));
    vec4 other = texture(patterns, charted(light_charts[1], spot + 2.0 * one.b));
    float net = 0.9 * (one.a + other.a) + 4.0 * one.a * other.a - 0.7;
    float caustics = 1.0 + net * min(ruffle + 0.3 * vigour, 1.0) * 4.0 / (3.0 + depth);
    vec3 sand = SAND * (0.55 * skylight() + 0.3 * sun * caustics);
    return mix(deep, sand, exp(-ABSORBED * depth * (1.1 + slant)) * (1.0 - smoothstep(25.0, 60.0, depth)));
}

void main() {
    float milk, variance = state.y;
    Facet here = facet(milk);
    vec3 view = normalize(sight.xyz), sun = state.z * sunlight();
    vec3 normal = normalize(vec3(-here.slope.x, 1.0, -here.slope.y));

    // Of the ripples within a pixel, those that lean towards the eye hide the rest. That is why a
    // rough sea is dark up to the horizon, and a slick is bright.
    float facing = dot(normal, view);
    float lean = variance / (0.8 * sqrt(variance) + max(facing, 0.0)) - min(facing, 0.0);
    vec3 seen = normalize(normal + 1.3 * lean * view);
    facing = clamp(dot(seen, view), 0.0, 1.0);
    vec3 bounced = 2.0 * facing * seen - view;
    vec3 above = textureLod(mirror, 0.5 + 0.5 * bounced.xz / (1.0 + abs(bounced.y)), 0.0).rgb;
    above *= clamp(1.0 + 5.0 * bounced.y, 0.4, 1.0);  // a ray that goes down meets another wave

    vec3 daylight = skylight() + sun * (0.1 + 0.4 * max(dot(normal, SUN), 0.0));
    vec3 below = mix(DEEP, vec3(0.01, 0.033, 0.04), gloom) * daylight;
    if (SHALLOWS) below = seabed(below, view, here.slope, sun);
    float backlit = 0.5 - 0.5 * dot(view.xz, SUN.xz);
    float thin = clamp(0.25 + 0.45 * place.w + here.pinch, 0.0, 1.5) * clamp(0.15 + 2.5 * (facing - view.y), 0.0, 1.0);
    below += THIN * thin * thin * (0.6 * skylight() + 0.6 * backlit * backlit * sun);
    below += vec3(0.03, 0.11, 0.11) * milk * daylight;

    vec3 light = mix(below, above, fresnel(facing));
    light += sun * (1.0 - gloom) * glitter(view, here.slope, variance, facing);
    light = mix(light, 0.72 * mix(daylight, daylight.ggg, 0.6) + 0.25 * gloom, here.foam);
    colour = vec4(develop(mix(light, haze.rgb, haze.a)), 1.0);
}
