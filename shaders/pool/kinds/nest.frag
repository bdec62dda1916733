#version 330 core
// A floating nest: a wreath of twigs round a bed of dark reeds, against which a duck stands out.
#include "../layer.glsl"

const float REACH = 2.5;
const float SHADOW = 1.0;

const vec3 PEAT = vec3(0.03, 0.018, 0.01), BARK = vec3(0.17, 0.085, 0.035),
           STRAW = vec3(0.66, 0.47, 0.22);
const int COATS = 26;

void paint() {
    float inside = -distance_at(cell);
    vec2 away = outward(cell);
    float wreath = fade(2.4, 5.0, inside);
    vec2 bulge = away * wreath * clamp(0.75 - 0.4 * inside, -0.75, 0.75);
    float sun =
        mix(smoothstep(2.0, 4.5, -distance_at(cell + 3.0 * SUN.xy)), 1.0, fade(2.0, 3.5, inside));
    lay(vec3(0.0), 0.4 * fade(0.0, 2.0, -inside));
    lay(lit(PEAT, vec3(0.0, 0.0, 1.0), 0.0), within(0.3 - inside));

    // Each coat is a lattice of twigs that lie one way. The wreath keeps those along its edge.
    for (int coat = 0; coat < COATS; coat++) {
        float height = float(coat) / float(COATS);
        vec2 way = heading(2.4 * float(coat)), side = vec2(-way.y, way.x), box = vec2(9.0, 1.3);
        vec2 at = facing(way, cell) / box;
        at.x += hash(vec2(floor(at.y), coat)).x;
        vec3 random = hash(floor(at) + 60.0 * float(coat));
        vec2 q = (fract(at) - 0.5) * box, middle = cell - q.x * way - q.y * side;
        float from_edge = -distance_at(middle), outer = fade(3.0, 4.5, from_edge);
        bool follows = abs(dot(outward(middle), way)) < 0.5;
        if (from_edge < 0.1 || (outer > 0.5 ? !follows : random.z > 0.3 || from_edge < 5.0))
            continue;

        float girth = (0.13 + 0.15 * random.x) * (1.0 - pow(abs(q.x) / 4.5, 4.0));
        float off = q.y + 0.12 * (random.y - 0.5) * q.x + 0.07 * sin(q.x + 9.0 * random.z);
        vec3 twig = mix(BARK, STRAW, random.y * mix(0.22, 1.0, outer)) * (0.45 + 0.7 * height);
        vec3 normal = dome(0.7 * bulge + 0.6 * side * clamp(off / max(girth, 0.01), -1.0, 1.0));
        layers.rgb *= 1.0 - 0.3 * fade(girth, girth + 0.3, abs(off)) * step(0.05, girth);
        lay(lit(twig, normal, 0.1, sun) + 0.22 * outer * twig,
            within(abs(off) - girth) * min(8.0 * girth, 1.0));
    }
}
