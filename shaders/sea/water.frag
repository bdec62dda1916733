#version 330 core
// The water's colour: what comes up from below, what the surface mirrors, foam, and haze.
#include "facet.glsl"
#include "light.glsl"

const bool SHALLOWS = true;
const float DUCK_REACH = 3.0;  // metres at which its reflection ends

uniform sampler2D mirror;  // see mirror.frag
uniform vec4 light_charts[2];
uniform vec2 sandbank;
uniform float glint;
out vec4 colour;

// The share of daylight that comes back from each kind of water.
const vec3 DEEP = vec3(0.001, 0.014, 0.036), CHURNED = vec3(0.004, 0.03, 0.043);
const vec3 THIN = vec3(0.0024, 0.05, 0.047), MILK = vec3(0.03, 0.12, 0.13);
const vec3 SAND = vec3(0.6, 0.56, 0.45);
const vec3 ABSORBED = vec3(0.3, 0.07, 0.048);  // by a metre of water

// Schlick's approximation.
float fresnel(float cosine) {
    float m = 1.0 - cosine, m2 = m * m;
    return 0.02 + 0.98 * m2 * m2 * m;
}

// The share of the sun that reaches the eye, from slopes that scatter normally about this one.
float glitter(vec3 view, vec2 slope, float variance, float facing) {
    vec3 halfway = normalize(view + to_sun);
    float rise = max(halfway.y, 0.05), rise2 = rise * rise;
    vec2 miss = halfway.xz / rise + slope;
    float density = exp(-0.5 * dot(miss, miss) / variance) / (6.2832 * variance);
    return fresnel(dot(halfway, to_sun)) * density / (4.0 * rise2 * rise2 * max(facing, 0.15));
}

// The sand where the bent ray meets it, under two nets of light that slide across each other.
vec3 seabed(vec3 deep, vec3 view, vec2 slope, vec3 sun) {
    float depth = place.z;
    vec2 bent = 0.75 * view.xz - 0.16 * slope;
    float slant = inversesqrt(max(1.0 - dot(bent, bent), 0.3));
    vec2 spot = place.xy - min(depth, 6.0) * slant * bent;
    vec4 one = texture(patterns, charted(light_charts[0], spot));
    vec4 other = texture(patterns, charted(light_charts[1], spot + 3.0 * one.b));
    float net = 2.0 * one.a + other.a + 5.0 * one.a * other.a - 0.75;
    float caustics = 1.0 + net * min(0.4 + state.x, 1.0) * 5.0 / (3.5 + depth);
    float fertile = texture(patterns, (spot - sandbank) / 310.0).b + min(0.017 * depth, 0.18);
    float weed = smoothstep(0.65, 0.78, fertile);
    vec3 sand = SAND * (1.0 - 0.7 * weed) * (0.5 * skylight + 0.61 * to_sun.y * sun * caustics);
    vec3 clarity = exp(-ABSORBED * depth * (1.1 + slant));  // down from the sun, and up again
    return mix(deep, sand, clarity * (1.0 - smoothstep(25.0, 60.0, depth)));
}

// Light comes through water that is high, pinched thin, and leaning towards the eye.
vec3 through_crest(vec3 view, float facing, float pinch, vec3 sun) {
    float thin = clamp(0.3 + 0.6 * place.w + 0.7 * pinch, 0.0, 1.5);
    thin *= clamp(0.15 + 2.5 * (facing - view.y), 0.0, 1.0);
    float backlit = 0.5 - 0.5 * dot(view.xz, to_sun.xz);
    return THIN * thin * thin * (skylight + backlit * backlit * sun);
}

// How squarely a ray from this water meets the duck, taken as two balls.
float duck_in(vec3 ray) {
    vec3 body = vec3(duck.x - place.x, 0.15, duck.y - place.y);
    vec3 head = body + vec3(0.27 * cos(duck.z), 0.5, 0.27 * sin(duck.z));
    float miss = min(distance(body, ray * max(dot(body, ray), 0.0)) - 0.5,
                     distance(head, ray * max(dot(head, ray), 0.0)) - 0.3);
    float near = 1.0 - smoothstep(1.5, DUCK_REACH, length(body));
    return near * (1.0 - smoothstep(-0.12, 0.08, miss));
}

void main() {
    float milk, variance = state.y;
    Facet here = facet(milk);
    vec3 view = normalize(sight.xyz), sun = state.z * sunlight;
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
    if (TOYS) {
        above = mix(above, vec3(1.6, 0.95, 0.02) * fill, duck_in(bounced));
        sun *= 1.0 - duck_in(to_sun);
    }

    vec3 daylight = skylight + sun * (0.02 + 0.65 * max(dot(normal, to_sun), 0.0));
    vec3 below = mix(DEEP, CHURNED, gloom) * daylight * max(1.0 + 0.35 * place.w, 0.4);
    if (SHALLOWS) below = seabed(below, view, here.slope, sun);
    below += through_crest(view, facing, here.pinch, sun) + MILK * milk * daylight;

    vec3 light = mix(below, above, fresnel(facing));
    light += sun * glint * glitter(view, here.slope, variance, facing);
    light = mix(light, 0.85 * mix(daylight, daylight.ggg, 0.6) + 0.55 * gloom * fill, here.foam);
    colour = vec4(develop(mix(light, haze.rgb, haze.a)), 1.0);
}
