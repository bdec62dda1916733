#version 330 core
// One tile of the sea's mesh, and all of the shading that varies slowly enough to do here.
#include "sea_camera.glsl"
#include "sea_waves.glsl"
#include "sea_chart.glsl"
#include "sea_light.glsl"

uniform vec4 gust_charts[2];
uniform float wind, crest;
in vec2 lattice;  // whole numbers, from 0 to `quads`
in vec3 tile;     // its corner and its width: see render/quadtree.py
out vec4 place;   // the berth, the depth, and the height as a share of a high crest's
out vec4 sight;   // towards the eye, and the width of a pixel on the water
out vec4 state;   // how ruffled, how rough within a pixel, how sunlit, and the mesh's level
out vec4 haze;    // its colour and its opacity

// Two sizes of the pattern, for gusts and for the shadows of clouds. Both are from 0 to 1.
vec2 weather(vec2 berth, float range) {
    float mip = log2(range / (RANGE * quads));
    float near = textureLod(patterns, charted(gust_charts[0], berth), mip - 1.0).b;
    float far = textureLod(patterns, charted(gust_charts[1], berth), mip - 3.0).b;
    return vec2(near + 0.8 * (far - 0.5), far);
}

void main() {
    // Odd vertices slide onto even ones, and the grid is its parent's by the time that takes over.
    // A finer neighbour may reach a diagonal past RANGE, so the slide begins beyond that.
    float spacing = tile.z / quads;
    float morph = smoothstep(RANGE + 1.42, 2.0 * RANGE, distance_to(tile.xy + spacing * lattice) / tile.z);
    vec2 berth = tile.xy + spacing * (lattice - morph * mod(lattice, 2.0));
    vec3 point = surface(berth);
    gl_Position = project(point);

    float range = distance(eye, point);
    float blur = pixel * range * sqrt(distance_to(berth) / (eye_berth.y + 0.03 * range));
    place = vec4(berth, min(depth_at(berth), 80.0), point.y / (crest + 0.2));
    sight = vec4(eye - point, blur);

    // Each octave of waves that a pixel hides adds as much to the variance of its slopes.
    vec2 local = weather(berth, distance_to(berth));
    float slick = mix(0.25, 0.8, min(wind / 14.0, 1.0));
    float ruffle = mix(slick, 1.25, smoothstep(0.22, 0.68, local.x)) * sqrt(wind / 7.0);
    float octaves = min(log2(1.0 + blur / 0.02), 4.0 + 0.5 * wind);
    float variance = 0.00012 + 0.0013 * octaves * (0.25 * min(wind, 1.0) + 0.75 * min(ruffle * ruffle, 2.0));
    float sunlit = 1.0 - 0.6 * smoothstep(0.0, 0.1, local.y - mix(0.75, 0.45, gloom));
    state = vec4(ruffle, variance, sunlit, log2(tile.z) + morph);

    float visibility = mix(22000.0, 3000.0, gloom) + 12.0 * eye_berth.y;
    haze = vec4(air(vec3(point.x - eye.x, 0.0, point.z - eye.z) / range), 1.0 - exp(-range / visibility));
}
