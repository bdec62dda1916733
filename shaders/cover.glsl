// One triangle that covers the viewport.

uniform vec4 span;  // the cells at the viewport's bottom-left and top-right corners

// Places this vertex, and returns the cell that it shows.
vec2 cover() {
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
    return mix(span.xy, span.zw, corner);
}
