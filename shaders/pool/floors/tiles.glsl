// Small glazed tiles, on a floor that slopes down to a deep end, and up the sides of the walls.

uniform bool rectangular;  // such a pool has a dark band on its floor

const float TILE = 3.4, JOINT = 0.075;  // in units; and half its width, as a share of a tile
const vec3 PALE = vec3(0.74, 0.88, 0.90), AQUA = vec3(0.44, 0.72, 0.85);
const vec3 COBALT = vec3(0.05, 0.15, 0.50), GROUT = vec3(0.42, 0.54, 0.60);

// `at` is in tiles, and `blur` is the size of a pixel in them.
vec3 tiled(vec2 at, vec2 blur, bool dark) {
    vec3 random = hash(floor(at));
    vec3 glaze = dark ? COBALT * (0.65 + 0.7 * random.x) + 0.05 * random.y * AQUA
                      : mix(PALE, AQUA, random.x * random.x) * (0.95 + 0.07 * random.y);
    vec2 within = fract(at) - 0.5;
    glaze *= 1.0 + 0.1 * dot(within, random.yz - 0.5);  // no tile lies quite flat
    glaze *= 0.95 + 0.1 * mix(noise(5.0 * at + 50.0 * random.xy), 0.5, min(8.0 * blur.x, 1.0));
    vec2 width = max(blur, 0.6 * JOINT), edge = 0.5 - abs(within);
    vec2 joint = (1.0 - smoothstep(0.3 * width, 1.25 * width, edge)) * 0.6 * JOINT / width;
    return mix(glaze, GROUT * (dark ? 0.7 : 1.0), min(1.3 * max(joint.x, joint.y), 1.0));
}

Ground ground_under(vec2 p, float depth) {
    vec2 drift = (p - EYE.xy) / (1.333 * EYE.z);  // of the eye's ray, for each unit of depth
    float speed = length(drift) + 1e-4, blur = pixel / (unit * TILE);
    float slope = 0.98 + 0.27 * sin(1.3 * clamp(dot(p / half_pool(), vec2(0.9, 0.25)), -1.2, 1.2));
    float range = speed * depth, gone = march(p, drift / speed, range).x;
    vec2 hit = p + gone * drift / speed;
    float room = shore(hit);
    if (gone < range) {
        vec2 normal = vec2(shore(hit + vec2(0.1, 0.0)), shore(hit + vec2(0.0, 0.1))) - room;
        normal /= length(normal) + 1e-6;
        float down = gone / speed, along = abs(normal.x) > abs(normal.y) ? hit.y : hit.x;
        float squeeze = min(1.0 / max(-dot(drift, normal), 1e-3), 0.4 / blur);
        vec3 paint = tiled(vec2(along, down) / TILE, blur * vec2(1.0, squeeze), down < 2.0 * TILE);
        float sun = clamp(0.15 + 1.1 * dot(normal, SUN.xy), 0.0, 1.0);
        return Ground(0.8 * paint, hit + 0.6 * normal, (0.45 * depth + 0.55 * down) * slope, sun);
    }
    vec2 at = hit / TILE, from_side = floor(half_pool() / TILE) - abs(floor(at) + 0.5);
    bool band = rectangular && abs(min(from_side.x, from_side.y) - 4.0) < 1.0;
    float corner = 0.78 + 0.22 * smoothstep(0.0, 7.0, room);  // the foot of a wall is dim
    float wear = 0.95 + 0.1 * noise(0.06 * hit);
    return Ground(tiled(at, vec2(blur), band) * corner * wear, hit, depth * slope, 1.0);
}
