#version 330 core
// The sky as the eye sees it.
#include "light.glsl"
#include "clouds.glsl"
#include "../noise.glsl"

const bool DISC = true;   // whether the sun is dim enough to have an edge
const bool NIGHT = true;  // whether that disc is the moon, among stars
const float DISC_RADIUS = 0.018;  // radians: larger than life, as through a longer lens
const float STAR_RADIUS = 0.0005;
const float STAR_CELLS = 70.0;    // from the zenith to the horizon, with one star in each

uniform vec3 glare, disc;
uniform float pixel;  // the angle that one covers
in vec3 sight;
out vec4 colour;

vec3 sun_or_moon(vec3 ray) {
    vec3 aside = normalize(vec3(-to_sun.z, 0.0, to_sun.x)), offset = (ray - to_sun) / DISC_RADIUS;
    float edge = NIGHT ? 0.7 * pixel / DISC_RADIUS : 0.15;
    float face = 1.0 - smoothstep(1.0 - edge, 1.0 + edge, length(offset));
    if (NIGHT) {
        vec2 spot = vec2(dot(offset, aside), offset.y);
        float highlands = textureLod(clouds, 0.07 * spot + vec2(0.62, 0.4), 0.0).r;
        face *= mix(0.3, 1.0, smoothstep(0.35, 0.7, highlands));
    }
    return face * disc;
}

// Most stars are faint. One that is smaller than a pixel is drawn larger and fainter.
vec3 stars(vec3 ray) {
    float scale = STAR_CELLS / (1.0 + abs(ray.y));  // a stereographic map keeps them round
    vec2 at = scale * ray.xz, cell = floor(at);
    vec3 random = hash(cell);
    float size = max(STAR_RADIUS, 0.7 * pixel), shrink = STAR_RADIUS / size;
    vec2 miss = (at - cell - 0.2 - 0.6 * random.xy) / (scale * size);
    float brightness = 0.012 / (random.z + 0.012) * shrink * exp(-dot(miss, miss));
    vec3 tint = mix(vec3(0.7, 0.85, 1.2), vec3(1.15, 0.95, 0.75), random.x * random.y);
    return 3.0 * tint * brightness * smoothstep(0.0, 0.16, ray.y) * (1.0 - 0.8 * sunward(ray));
}

void main() {
    vec3 ray = normalize(sight);
    vec4 veil = cloud(ray);
    vec3 light = mix(air(ray), veil.rgb, veil.a);
    float clear = (1.0 - veil.a) * (1.0 - veil.a), off = 1.0005 - dot(ray, to_sun);
    if (DISC) light += sun_or_moon(ray) * mix(0.12, 1.0, clear);
    if (NIGHT) light += stars(ray) * clear * (1.0 - gloom);
    light += glare * (2.5e-6 / (off * off) + 4e-4 / off);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;  // against banding
    colour = vec4(develop(light) + dither / 255.0, 1.0);
}
