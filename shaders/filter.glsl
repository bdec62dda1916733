// Filtering by hand. Texel (i, j) lies at position (i, j), and the edge texels go on for ever.

vec4 fetch(sampler2D field, ivec2 at) {
    return texelFetch(field, clamp(at, ivec2(0), textureSize(field, 0) - 1), 0);
}

vec4 bilinear(sampler2D field, vec2 at) {
    ivec2 corner = ivec2(floor(at));
    vec2 t = at - vec2(corner);
    return mix(mix(fetch(field, corner), fetch(field, corner + ivec2(1, 0)), t.x),
               mix(fetch(field, corner + ivec2(0, 1)), fetch(field, corner + ivec2(1, 1)), t.x),
               t.y);
}
