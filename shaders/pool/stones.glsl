// Rounded stones, strewn one to each square of a lattice, for the pond's floor and its banks.

struct Stone {
    float top;    // its height at this point, in units
    vec2 slope;   // the x and y of its normal
    float cover;  // the share of this pixel that it covers
    vec3 random;  // the same all over it
};

// Lays a stone on the heap, and adds the shade that it throws on whatever is lower.
void heap_up(inout Stone heap, inout float shade, vec2 offset, float radius, float rest,
             vec3 random) {
    vec2 axis = normalize(random.xy - 0.499), shape = radius * vec2(1.0, 0.62 + 0.3 * random.z);
    vec2 q = facing(axis, offset) / shape;
    q += 0.13 * (random.yz - 0.4) * q.yx * q.yx + 0.12 * (random.zx - 0.5) * q * q.yx;  // lopsided
    float r2 = dot(q, q), top = rest + 0.55 * radius * sqrt(max(1.0 - r2, 0.0));
    float cover = clamp(0.5 * (1.0 - r2) * shape.y * unit / pixel + 0.5, 0.0, 1.0);

    vec2 cast_at = facing(axis, offset + 0.42 * radius * SUN.xy) / shape;
    float higher = smoothstep(0.0, 0.5 * radius, rest + 0.45 * radius - heap.top);
    shade = max(shade, higher * fade(0.75, 1.9, dot(cast_at, cast_at)));
    float shown = cover * smoothstep(-0.04, 0.04, top - heap.top);
    shade *= 1.0 - shown;
    if (shown > 0.5)
        heap = Stone(top, unfacing(axis, q), max(heap.cover, cover), random);
    else heap.cover = max(heap.cover, cover);
}

vec3 stone_paint(Stone stone, vec2 p) {
    vec3 random = fract(stone.random * 37.0 + stone.random.yzx * 11.0);
    vec3 paint =
        mix(vec3(0.30, 0.31, 0.31), vec3(0.44, 0.31, 0.18), smoothstep(0.3, 1.0, random.x));
    paint *= 0.35 + 0.8 * random.y + 0.9 * smoothstep(0.88, 1.0, random.z);
    vec2 grain = p + 90.0 * random.xy;
    return paint * (0.62 + 0.5 * clouds(0.7 * grain) + 0.26 * noise(4.5 * grain));
}

vec3 stone_normal(Stone stone) {
    float r2 = min(dot(stone.slope, stone.slope), 1.0);
    return normalize(vec3(stone.slope * (0.45 + 0.55 * r2), sqrt(1.02 - r2)));
}
