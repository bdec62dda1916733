// The colours of ducks, nests, bells and gates. Each has a mark too, for those who cannot tell
// them apart: a disc for yellow, a triangle for pink, a square for white and a cross for violet.

const vec3 COLOURS[4] = vec3[](vec3(1.0, 0.64, 0.015), vec3(1.0, 0.2, 0.42), vec3(0.9), vec3(0.26, 0.1, 0.9));

vec3 paint_of(float colour) { return COLOURS[int(colour) % 4]; }

// The paint of a mark, which stands out against that colour.
vec3 ink_on(float colour) { return int(colour) % 4 == 3 ? vec3(0.95) : vec3(0.012); }

// The distance outside a colour's mark, which is about 1 in radius.
float outside_mark(float colour, vec2 p) {
    vec2 q = abs(p);
    float triangle = max(0.866 * q.x - 0.5 * p.y, p.y) - 0.55;
    float cross = max(min(q.x, q.y) - 0.32, max(q.x, q.y) - 1.0);
    return vec4(length(p) - 0.7, triangle, max(q.x, q.y) - 0.72, cross)[int(colour) % 4];
}
