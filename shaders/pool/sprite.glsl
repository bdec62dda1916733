// Placing the vertices of small things.
#include "look.glsl"

uniform vec4 span;  // as in ../cover.glsl

// This vertex's corner of a square made of two triangles, from -1 to 1.
vec2 corner() {
    int number = gl_VertexID % 6 - 2 * (gl_VertexID % 6 / 3);
    return 2.0 * vec2(number & 1, number >> 1) - 1.0;
}

void put(vec2 cell) {
#ifdef CASTING
    cell += SLANT * DEPTH * unit;  // a shadow is the thing itself, drawn where its light would fall
#endif
    gl_Position = vec4(2.0 * (cell - span.xy) / (span.zw - span.xy) - 1.0, 0.0, 1.0);
}
