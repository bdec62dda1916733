#version 330 core
// A pair of striped doors, which slide apart from the middle and leave a dotted track.
// Its data are its colour, the share that is open, its whole length, and the share of its time left.
#include "../stroke.glsl"
#include "../colours.glsl"

const float REACH = 3.6;
const float ORDER = 2.0;
const float SHADOW = 1.0;

const float POST = 3.0;  // cells of radius

void paint() {
    vec2 offset = from_stroke();
    float half_length = 0.5 * data.z, along = travelled + local.x - half_length, aside = length(offset);
    vec3 paint = paint_of(data.x);

#ifndef CASTING
    float dots = length(vec2(3.0 * (fract(along / 3.0) - 0.5), aside)) - 0.4;
    lay(paint * 0.7, 0.75 * within(dots));
    lay(paint * 1.2, step(1e-3, data.w) * within(max(aside - 0.2, abs(along) - data.w * half_length)));
#endif
    float edge = abs(along) - smoothstep(0.0, 1.0, data.y) * half_length;  // cells from a door's edge
    float door = max(aside - size - 0.3, data.y > 0.0 ? -edge : -1.0);
    float stripe = smoothstep(0.44, 0.56, abs(2.0 * fract((edge + local.y) / 6.0) - 1.0));
    vec3 striped = mix(paint, ink_on(data.x), stripe) * smoothstep(0.05, 0.3, edge);
    lay(vec3(0.0), 0.35 * fade(0.0, 1.0, door));
    lay(lit(striped, dome(0.7 * offset / (size + 0.3)), 0.5) + 0.15 * striped, within(door));

    // Each end has a post, with the colour's mark on it.
    float radius = min(max(POST, size + 1.0), 3.3 * size);
    vec2 beside = vec2(along - sign(along) * half_length, local.y);
    vec2 post = facing(ahead * vec2(1.0, -1.0), beside) / radius;
    vec3 marked = mix(paint, ink_on(data.x), within(0.6 * radius * outside_mark(data.x, post / 0.6)));
    lay(lit(marked, dome(0.6 * post), 0.5) + 0.15 * marked, within(radius * (length(post) - 1.0)));
}
