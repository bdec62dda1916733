// The sandbank, as in sea/sandbank.py.

uniform vec2 sandbank;  // its centre

float depth_at(vec2 berth) {
    vec2 p = clamp(berth - sandbank, -1000.0, 1000.0);
    vec2 q = vec2(p.x, p.y + 13.0 * sin(p.x / 37.0)) / vec2(110.0, 46.0);
    float far = min(dot(q, q), 20.0);
    return 1.8 + 5.0 * far * (1.0 + far * far) + 0.5 * sin(p.x / 9.0 + 2.0 * sin(p.y / 13.0));
}

// The share of its height that is left to each of four waves.
vec4 survival(vec4 k, float depth) {
    vec4 felt = min(0.5 * k * depth, 1.0);
    return felt * (2.0 - felt);
}
