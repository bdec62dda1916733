// Repeatable randomness from integer arithmetic, which every driver computes alike.

// Three numbers in [0, 1) for a point of the whole-number lattice.
vec3 hash(vec2 lattice) {
    uvec2 p = uvec2(ivec2(lattice) + 32768);
    uint h = (p.x * 0x9E3779B1u) ^ (p.y * 0x85EBCA77u);
    h = (h ^ (h >> 15)) * 0x2C1B3C6Du;
    h = (h ^ (h >> 13)) * 0x297A2D39u;
    h ^= h >> 16;
    return vec3(uvec3(h, h >> 10, h >> 20) & 1023u) / 1024.0;
}

// Smooth noise in [0, 1) with features about 1 across.
float noise(vec2 p) {
    vec2 corner = floor(p), t = smoothstep(0.0, 1.0, p - corner);
    return mix(mix(hash(corner).x, hash(corner + vec2(1, 0)).x, t.x),
               mix(hash(corner + vec2(0, 1)).x, hash(corner + vec2(1, 1)).x, t.x), t.y);
}
