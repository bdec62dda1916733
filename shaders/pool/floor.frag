#version 330 core
// The floor as it looks through flat water, painted once.
#include "look.glsl"
#include "shore.glsl"

uniform sampler2D shallow;  // speeds, which go as the square root of the depth
noperspective in vec2 cell, place;
out vec4 floor_map;  // rgb: see `submerged`. a: the share of the sun that gets there.

// What the eye meets under a point of the surface.
struct Ground {
    vec3 paint;
    vec2 place;
    float depth;
    float sun;  // 1 where it is level and nothing of its own shades it
};

#include "floors/{FLOOR}.glsl"

float share_of_depth(vec2 at) {
    float speed = min(layer_at(shallow, at), 1.2);
    return mix(0.36, 1.0, speed * speed);
}

void main() {
    float share = share_of_depth(cell);
    Ground ground = ground_under(place, DEPTH * share);
    ground.paint *= 1.0 + SHALLOWS * smoothstep(0.0, 0.35, 1.0 - share);

    // Walls shade it, and so does the step up to a shallow.
    vec2 sunward = -SLANT * (ground.depth + 2.0);
    float range = length(sunward), closest = march(ground.place, sunward / range, range).y;
    float end = shore(ground.place + sunward);
    float open = smoothstep(0.0, 0.9, min(end, 6.0 * closest));
    float step_up = max(share - share_of_depth(cell + 0.45 * unit * sunward), 0.0);
    float sun = mix(1.0, ground.sun * open * fade(0.0, 0.6, step_up), SHADOWS) * dapple(place);

    vec3 dither = (hash(gl_FragCoord.xy) - 0.5) / 300.0;
    floor_map = vec4(submerged(ground.paint, place, ground.depth) + dither, sun);
}
