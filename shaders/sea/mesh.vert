#version 330 core
// One tile of the sea's mesh, and all of the shading that varies slowly enough to do here.
#include "camera.glsl"
#include "waves.glsl"
#include "chart.glsl"
#include "light.glsl"

uniform vec4 gust_charts[2], foam_charts[2], ripple_charts[3];
uniform vec2 ripple_beats[3];
uniform float wind, crest;
in vec2 lattice;  // whole numbers, from 0 to `quads`
in vec3 tile;     // its corner and its width: see render/sea/quadtree.py
out vec4 place;  // the berth, the depth, and the height as a share of a high crest's
out vec4 sight;  // towards the eye, and the width of a pixel on the water
out vec4 state;  // how ruffled, how rough within a pixel, how sunlit, and the mesh's level
out vec4 haze;   // its colour and its opacity
out vec4 foam_uv;        // in the pattern, laid small for lace and large for streaks
out vec4 ripple_at[3];   // a place in the pattern, and the cosine and sine of its phase
flat out vec2 downwind;

// Two sizes of the pattern, for gusts and for the shadows of clouds. Both are from 0 to 1.
vec2 weather(vec2 berth) {
    float mip = log2(distance_to(berth) / (RANGE * quads));
    float near = textureLod(patterns, charted(gust_charts[0], berth), mip - 1.0).b;
    float far = textureLod(patterns, charted(gust_charts[1], berth), mip - 3.0).b;
    return vec2(near + 0.8 * (far - 0.5), far);
}

// Each octave of waves that is too fine for a pixel adds as much to the variance of its slopes.
float hidden_variance(float blur, float ruffle) {
    float octaves = min(log2(1.0 + blur / 0.02), 4.0 + 0.5 * wind);
    return 0.00012 + octaves * (0.0003 * min(wind, 1.0) + 0.001 * ruffle * ruffle);
}

void lay_patterns(vec2 berth) {
    foam_uv = vec4(charted(foam_charts[0], berth), charted(foam_charts[1], berth));
    for (int size = 0; size < 3; size++) {
        ripple_at[size] = vec4(charted(ripple_charts[size], berth), ripple_beats[size]);
    }
    downwind = normalize(ripple_charts[0].xy) * vec2(1.0, -1.0);
}

void main() {
    // Odd vertices slide onto even ones, and the grid is its parent's by the time that takes over.
    // A finer neighbour may reach a diagonal past RANGE, so the slide begins beyond that.
    float spacing = tile.z / quads;
    float widths = distance_to(tile.xy + spacing * lattice) / tile.z;
    float morph = smoothstep(RANGE + 1.42, 2.0 * RANGE, widths);
    vec2 berth = tile.xy + spacing * (lattice - morph * mod(lattice, 2.0));
    vec3 point = surface(berth);
    gl_Position = project(point);

    float range = distance(eye, point);
    float blur = pixel * range * sqrt(distance_to(berth) / (eye_berth.y + 0.03 * range));
    vec2 local = weather(berth);
    place = vec4(berth, min(depth_at(berth), 200.0), point.y / (crest + 0.2));
    sight = vec4(eye - point, blur);
    hand_to_face(berth, blur, place.z, local);
    lay_patterns(berth);

    // Light airs leave glassy slicks between the gusts.
    float slick = mix(0.1, 0.75, min(wind / 16.0, 1.0)), gust = smoothstep(0.22, 0.72, local.x);
    float ruffle = mix(slick, 1.25, gust) * 1.25 * wind / sqrt(wind * wind + 36.0);
    float sunlit = 1.0 - 0.6 * smoothstep(0.0, 0.1, local.y - mix(0.75, 0.45, gloom));
    state = vec4(ruffle, hidden_variance(blur, ruffle), sunlit, log2(tile.z) + morph);

    float visibility = mix(14000.0, 2200.0, gloom) * (1.0 + eye_berth.y / 70.0);
    haze = vec4(air(vec3(-sight.x, 0.0, -sight.z) / range), 1.0 - exp(-range / visibility));
}
