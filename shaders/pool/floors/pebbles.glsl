// Pebbles on silt, in a bowl that gets shallow towards the banks.
#include "../stones.glsl"

const vec3 SILT = vec3(0.15, 0.125, 0.075), ALGAE = vec3(0.55, 0.7, 0.25),
           SAND = vec3(0.2, 0.165, 0.1);

Ground ground_under(vec2 p, float depth) {
    Stone heap = Stone(0.0, vec2(0.0), 0.0, vec3(0.0));
    float shade = 0.0, coarse = noise(0.03 * p + 11.0);
    for (int size = 0; size < 4; size++) {  // from grit up to cobbles, which are rare
        float apart = 1.75 * pow(1.85, float(size));
        vec2 first = floor(p / apart - 0.5);
        for (int i = 0; i < 4; i++) {
            vec2 square = first + vec2(i & 1, i >> 1);
            vec3 random = hash(square + 500.0 * float(size)), more = hash(square.yx - 77.0);
            vec2 centre = apart * (square + 0.5 + 0.62 * (more.xy - 0.5));
            float radius = apart * (0.3 + 0.24 * more.z) * (size == 3 ? 0.85 : 1.0);
            float plenty = size < 2 ? 1.0 : (size == 2 ? 1.1 : 0.6) * noise(0.03 * centre + 11.0);
            if (fract(17.0 * more.x + random.x) > plenty) radius = 1e-3;
            heap_up(heap, shade, p - centre, radius, 0.5 * radius * (0.6 + random.y), random);
        }
    }
    vec3 normal = stone_normal(heap);
    vec3 paint = mix(SILT, stone_paint(heap, p), heap.cover);
    paint *= mix(vec3(1.0), ALGAE, smoothstep(0.4, 0.8, clouds(0.045 * p) + 0.15 * noise(1.3 * p)));
    paint *= (0.35 + 0.75 * normal.z) * (1.0 - 0.5 * shade) *
             (0.6 + 0.4 * smoothstep(0.0, 2.0, heap.top));
    paint *= 0.45 + 0.62 * max(dot(normal, SUN), 0.0) * (1.0 - 0.85 * shade);

    vec3 sand =
        SAND * (0.8 + 0.25 * noise(3.0 * p) + 0.15 * sin(p.x + p.y + 9.0 * noise(0.12 * p)));
    float sandbank = fade(0.75, 0.95, depth / DEPTH);  // a shallow buries all but the largest
    paint = mix(paint, sand, sandbank * fade(1.9, 2.3, heap.top));

    vec2 middle = p / half_pool();
    float bowl = 0.75 + 0.9 * fade(0.1, 1.15, length(middle)) + 0.4 * (coarse - 0.5);
    return Ground(1.5 * paint, p, depth * bowl * mix(0.3, 1.0, smoothstep(0.0, 10.0, shore(p))),
                  1.0);
}
