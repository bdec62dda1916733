// For the shader of a kind that is a table of segments or points. See thing.glsl.
#include "thing.glsl"

noperspective in vec2 local;  // cells from the segment's start: along it, and to its side
flat in vec2 start;
flat in vec2 ahead;           // its direction; (1, 0) for a point
flat in float stroke_length;
flat in float size;           // the fifth column, or 1
flat in vec4 data;            // the next four, or 0
flat in vec3 more;            // and three more
flat in float travelled;      // cells along the path to this segment's start
flat in float number;         // of its row

// Cells from the nearest point of the segment, as the picture has its axes.
vec2 from_stroke() {
    vec2 offset = vec2(local.x - clamp(local.x, 0.0, stroke_length), local.y);
    return unfacing(ahead, offset);
}
