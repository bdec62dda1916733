#version 330 core
// A koi. Its stroke runs forwards along the middle half of it, and its size is its length.
// Its data are its tail's phase, its bend, a number for its markings, and its share of the depth.
#include "../stroke.glsl"

const float REACH = 0.34;
const float ORDER = 2.0;
const bool SUNK = true;

const vec3 WHITE = vec3(1.0, 0.92, 0.82), RED = vec3(0.85, 0.04, 0.008),
           INK = vec3(0.012, 0.012, 0.018);
const vec3 GOLD = vec3(0.95, 0.45, 0.04), ORANGE = vec3(0.95, 0.17, 0.01);

// A place on the straightened fish, in lengths: x from 0 at the nose to 1 at the tail's end.
// A wave runs down its spine and grows on the way.
vec2 straightened(vec2 at) {
    float x = 0.75 - at.x / size, swing = 0.008 + 0.062 * x * x, phase = 5.2 * x - data.x;
    float spine = swing * sin(phase) + 0.42 * data.y * (x - 0.35) * (x - 0.35);
    float turn = 5.2 * swing * cos(phase) + 0.84 * data.y * (x - 0.35), y = at.y / size - spine;
    return vec2(x + 0.7 * y * turn, y * inversesqrt(1.0 + turn * turn));
}

float half_width(float x) {
    float nose = max(1.0 - x / 0.29, 0.0), blunt = sqrt(max(1.0 - nose * nose, 0.0));
    return blunt * mix(0.102, 0.016, smoothstep(0.24, 0.86, x)) * step(0.0, x) * fade(0.8, 0.88, x);
}

// A fan of thin rays. `q` is from its root, with x along its middle.
float fin(vec2 q, float reach, float spread, float fork) {
    float across = q.y / (spread * max(q.x, 1e-4) + 0.012), r = length(q) / reach;
    float shape = fade(0.8, 1.0, abs(across)) * fade(0.9, 1.0, r + fork * (0.5 - across * across));
    return step(0.0, q.x) * shape * (0.9 - 0.45 * r) * (0.88 + 0.12 * cos(15.0 * across));
}

float fins(vec2 q) {
    vec2 side = vec2(q.x, abs(q.y)), paddle = heading(0.85 + 0.28 * sin(0.5 * data.x + sign(q.y)));
    float front = fin(facing(paddle, side - vec2(0.2, 0.07)), 0.15, 0.5, -0.25);
    float back = fin(facing(heading(0.55), side - vec2(0.48, 0.055)), 0.1, 0.36, -0.2);
    return max(max(front, back), fin(q - vec2(0.77, 0.0), 0.25, 0.34, 0.3));
}

// Six breeds, each with blotches of its own.
vec3 markings(vec2 q) {
    int breed = int(data.z) % 6;
    vec2 skin = q * vec2(5.5, 8.0) + 57.0 * data.z;
    float ragged = 0.16 * noise(5.0 * skin), aside = 12.0 * q.y * q.y;
    float ends = 0.5 * fade(0.02, 0.08, q.x) + 0.4 * smoothstep(0.65, 0.8, q.x);  // stay pale
    float red = smoothstep(0.47, 0.51, noise(skin) + ragged - aside - ends);
    float black =
        smoothstep(0.76, 0.81, noise(1.7 * skin + 20.0) + ragged + (breed == 4 ? 0.22 : 0.0));
    if (breed == 1) return mix(GOLD, WHITE, 0.35 * fract(data.z));
    if (breed == 3) return mix(ORANGE, data.z > 6.0 ? INK : GOLD, data.z > 6.0 ? black : 0.3 * red);
    vec3 paint = mix(WHITE, mix(RED, ORANGE, 0.4 * fract(data.z)), red);
    return breed == 2 || breed == 4 ? mix(paint, INK, black) : paint;
}

void paint() {
    float depth = data.w, blur = pixel / size;
    vec2 fall = facing(ahead, SLANT) * DEPTH * (1.15 - depth) * size / 28.0;
    vec2 under = straightened(local - fall), q = straightened(local);
    float shadow = fade(-0.03, 0.03, abs(under.y) - half_width(under.x)) *
                   smoothstep(0.0, 0.04, half_width(under.x));
    lay(vec3(0.0), 0.42 * shadow);

    vec3 paint = markings(q);
    lay(sunk(mix(paint, WHITE, 0.6), depth), 0.8 * fins(q));

    float width = half_width(q.x), across = clamp(q.y / max(width, 1e-4), -1.0, 1.0);
    vec3 normal =
        dome(unfacing(ahead, vec2(0.7 * fade(0.0, 0.14, q.x), 0.97 * across)));
    vec2 net = vec2(46.0 * q.x, 3.4 * asin(across)) * mat2(0.5, 0.5, 0.5, -0.5);
    float scales =
        length(fract(1.4 * net) - 0.35) * smoothstep(0.17, 0.22, q.x) * fade(0.008, 0.02, blur);
    float gill = fade(0.0, 0.012, abs(q.x - 0.19 + 0.04 * across * across)) * across * across;
    float dorsal = fade(0.0, 0.009, abs(q.y)) * smoothstep(0.32, 0.38, q.x) * fade(0.55, 0.66, q.x);
    float eye = fade(0.008, 0.014, length(vec2(q.x - 0.075, abs(q.y) - 0.058)));
    paint *= (1.0 - 0.38 * scales) * (1.0 - 0.35 * gill) * (1.0 - 0.3 * dorsal) * (1.0 - 0.9 * eye);
    float sunny = max(dot(normal, SUN), 0.0);
    paint = paint * (0.06 + 0.42 * normal.z * normal.z + 0.5 * sunny) + 0.08 * pow(sunny, 24.0);
    lay(sunk(paint, depth), within(size * (abs(q.y) - width)) * min(width / blur, 1.0));
}
