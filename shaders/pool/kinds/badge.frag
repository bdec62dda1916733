#version 330 core
// A cushion in the middle of a nest, which shows the colour and the mark of the ducks that it takes.
#include "../stroke.glsl"
#include "../colours.glsl"

const float REACH = 1.3;
const float ORDER = 1.0;

void paint() {
    vec2 p = from_stroke() / size;
    float outside = size * (length(p) - 1.0);
    vec3 paint = mix(paint_of(data.x), ink_on(data.x), within(0.55 * size * outside_mark(data.x, p / 0.55)));
    lay(vec3(0.0), 0.5 * fade(0.0, 1.2, outside));
    lay(lit(paint, dome(0.8 * p * length(p)), 0.25) + 0.12 * paint, within(outside));
}
