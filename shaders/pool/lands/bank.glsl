// Mossy rocks along the water, and behind them grass and fallen leaves.
#include "../stones.glsl"

const float REACH = 3.5;  // units of water that it paints on
const vec3 EARTH = vec3(0.03, 0.024, 0.013), MOSS = vec3(0.065, 0.105, 0.02);
const vec3 GREEN = vec3(0.045, 0.115, 0.022), STRAW = vec3(0.22, 0.24, 0.065);

// A blade or a leaf: pointed at both ends, and 1 from its middle to either.
float blade(vec2 q, float half_length, float half_width) {
    return covered(abs(q.y) - half_width * (1.0 - q.x * q.x / (half_length * half_length)));
}

// Layers of blades, each lighter than those that it covers.
vec3 grass(vec2 p, float thickness) {
    vec3 paint = EARTH;
    float lush = clouds(0.05 * p), tuft = clouds(0.2 * p + 40.0);
    vec2 lean = 1.2 * vec2(noise(0.13 * p), noise(0.13 * p + 31.0)) - 0.6;
    for (int i = 0; i < 14; i++) {
        float height = float(i) / 13.0;
        vec2 turned = facing(heading(2.4 * float(i)), p + 3.0 * height * lean) / vec2(4.2, 1.25);
        turned.x += hash(vec2(floor(turned.y), i)).x;
        vec3 random = hash(floor(turned) + 40.0 * float(i));
        vec2 q = (fract(turned) - 0.5) * vec2(4.2, 1.25);
        q.y += (random.x - 0.5) * (0.3 * q.x + 0.08 * q.x * q.x);
        vec3 green = mix(GREEN, STRAW, random.y * random.y * (1.3 - lush)) *
                     (0.2 + height * (0.4 + 1.1 * tuft) + 0.12 * q.x);
        paint = mix(paint, green,
                    blade(q, 2.1, 0.2) * step(random.z, thickness * (1.0 - 0.35 * height)));
    }
    return paint;
}

vec3 fallen_leaves(vec3 paint, vec2 p) {
    vec3 random = hash(floor(p / 9.0) + 900.0);
    vec2 q =
        facing(heading(40.0 * random.x), 9.0 * (fract(p / 9.0) - 0.5) + 4.0 * (random.xy - 0.5));
    vec3 leaf =
        mix(vec3(0.3, 0.09, 0.02), vec3(0.55, 0.36, 0.06), random.y) * (0.85 + 0.2 * sign(q.y));
    return mix(paint, leaf, blade(q, 2.0, 0.9) * step(random.z, 0.11));
}

void paint() {
    vec2 p = to_units(cell);
    float inland = -shore(p), shade = 0.0;
    Stone heap = Stone(0.0, vec2(0.0), 0.0, vec3(0.0));
    for (int size = 0; size < 3; size++) {
        float apart = 1.7 * pow(2.05, float(size));
        for (int i = 0; i < 9; i++) {
            vec2 square = floor(p / apart) + vec2(i % 3, i / 3) - 1.0;
            vec3 random = hash(square + 300.0 * float(size)), more = hash(square.yx + 55.0);
            vec2 centre = apart * (square + 0.15 + 0.7 * more.xy);
            // A rock may hang a little over the water, and none lies far from it.
            float overhang = 0.6 + 1.1 * float(size) * smoothstep(0.3, 0.8, noise(0.06 * centre));
            float from_water = -shore(centre),
                  radius = min(apart * (0.5 + 0.3 * more.z), from_water + overhang);
            if (radius < 0.4 * apart || from_water > 3.5 + 4.0 * random.x) radius = 1e-3;
            heap_up(heap, shade, p - centre, radius, 0.5 * radius * (0.6 + random.y), random);
        }
    }
    lay(vec3(0.0), max(0.55 * shade, 0.75 * fade(0.0, 3.2, -inland)));
    vec3 ground = fallen_leaves(grass(p, smoothstep(1.0, 7.0, inland)), p) * (1.0 - 0.5 * shade);
    lay(lit(ground, vec3(0.0, 0.0, 1.0), 0.0, 1.0 - shade), covered(-inland));

    float wet = fade(-0.3, 1.2, inland + noise(0.7 * p) - 0.5);
    float mossy = smoothstep(0.5, 0.68, clouds(0.16 * p) + 0.16 * noise(3.0 * p) - 0.06);
    vec3 rock = mix(stone_paint(heap, p) + 0.1, MOSS * (0.6 + 0.9 * noise(4.0 * p)), mossy);
    vec2 bumps = vec2(clouds(0.8 * p), clouds(0.8 * p + 9.0)) - 0.5;
    vec3 normal = normalize(stone_normal(heap) + vec3(0.6 * bumps, 0.0));
    lay(lit(rock * (1.0 - 0.3 * wet) * (1.0 - 0.4 * shade), normal, 0.1 + 0.5 * wet, 1.0 - shade),
        heap.cover);
}
