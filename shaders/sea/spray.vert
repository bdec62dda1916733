#version 330 core
// A stone throws up a crown of droplets, and then a jet. Each is a triangle that faces the eye.
#include "camera.glsl"
#include "waves.glsl"
#include "../noise.glsl"

in vec4 splash;   // its berth, the stone's radius, and age from 0 to 1
out vec2 offset;  // from the droplet's centre, in radii
flat out float opacity;

vec2 towards(float turns) { return vec2(cos(6.2831853 * turns), sin(6.2831853 * turns)); }

void main() {
    int droplet = gl_VertexID / 3;
    vec3 random = hash(vec2(droplet, floor(1000.0 * splash.z)));
    bool jet = droplet % 3 == 0;
    float energy = 0.25 + 0.75 * random.x * random.x;
    float flight = (splash.w - (jet ? 0.2 : 0.0)) / (0.8 * sqrt(energy));  // it lands at 1
    float spread = jet ? 0.5 * random.y * flight : 0.6 + (0.5 + 2.2 * random.y) * energy * flight;
    vec2 outward = spread * towards(0.382 * droplet);
    float height = (jet ? 4.2 : 2.4) * energy * 4.0 * flight * (1.0 - flight);
    vec3 centre = surface(splash.xy) + splash.z * vec3(outward.x, height, outward.y);

    // A droplet smaller than a pixel is drawn larger and fainter.
    float size = splash.z * (0.015 + 0.075 * random.z * random.z * (1.3 - energy));
    float drawn = max(size, pixel * distance(eye, centre));
    opacity = 0.8 * size / drawn;
    offset = 2.0 * towards(float(gl_VertexID % 3) / 3.0);
    float flying = flight > 0.0 && flight < 1.0 ? 1.0 : 0.0;
    vec2 streak = vec2(1.0, 1.0 + 1.5 * abs(1.0 - 2.0 * flight));  // longer the faster it goes
    gl_Position = project(centre + axes * vec3(flying * drawn * streak * offset, 0.0));
}
