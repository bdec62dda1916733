#version 330 core
// A vertex of the surface, moved to where its ray of sunlight lands. An instance is a row of quads.
#include "pool.glsl"

uniform sampler2D slopes;  // see surface.frag
uniform vec2 quads;
noperspective out float area;  // on the floor, of a patch of surface of area 1; negative past a focus

vec2 landing(vec2 vertex) {
    vec2 uv = vertex / quads;
    return uv + textureLod(slopes, uv, 0.0).zw * unit / (map_span.zw - map_span.xy);
}

void main() {
    vec2 vertex = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)), half_step = vec2(0.5, 0.0);
    area = determinant(mat2(quads * (landing(vertex + half_step.xy) - landing(vertex - half_step.xy)),
                            quads * (landing(vertex + half_step.yx) - landing(vertex - half_step.yx))));
    gl_Position = vec4(2.0 * landing(vertex) - 1.0, 0.0, 1.0);
}
