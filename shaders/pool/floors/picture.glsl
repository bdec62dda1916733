// The player's own picture.

uniform sampler2D photo;
uniform vec4 photo_span;  // the cells at its corners

Ground ground_under(vec2 p, float depth) {
    vec3 paint =
        texture(photo, (to_cells(p) - photo_span.xy) / (photo_span.zw - photo_span.xy)).rgb;
    return Ground(paint * paint, p, 0.4 * depth, 1.0);
}
