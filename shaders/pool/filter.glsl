// Filtering by hand, of a NEAREST texture with a texel for each cell. Needs pool.glsl.

vec4 bilinear(sampler2D field, vec2 cell) {
    vec2 corner = floor(cell), t = cell - corner;
    vec2 low = grid_uv(corner), high = grid_uv(corner + 1.0);
    return mix(mix(texture(field, low), texture(field, vec2(high.x, low.y)), t.x),
               mix(texture(field, vec2(low.x, high.y)), texture(field, high), t.x), t.y);
}
