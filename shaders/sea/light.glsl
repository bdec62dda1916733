// Sun, air and film. Colours are linear light until they are developed.

uniform float gloom;  // from 0 in fair weather to 1 in a gale

const vec3 SUN = vec3(0.7243, 0.3907, 0.5681);  // towards it: 38 degrees round and 23 up

vec3 sunlight() { return mix(vec3(3.4, 3.05, 2.5), vec3(0.72, 0.78, 0.8), gloom); }
vec3 skylight() { return mix(vec3(0.36, 0.5, 0.72), vec3(0.3, 0.42, 0.55), gloom); }

// The sky behind the clouds: deep overhead, pale low down, and bright around the sun.
vec3 air(vec3 ray) {
    float low = 1.0 / (1.0 + 7.0 * max(ray.y, 0.0)), off = 1.0 - dot(ray, SUN);
    vec3 fair = mix(vec3(0.012, 0.095, 0.39), vec3(0.36, 0.62, 0.93), low);
    fair = mix(fair, vec3(0.66, 0.76, 0.86), low * low * low * low);
    vec3 foul = mix(vec3(0.09, 0.13, 0.19), vec3(0.45, 0.54, 0.6), low * low);
    float glow = 0.035 * low / (off + 0.14) + 0.0032 / (off + 0.004);
    return mix(fair, foul, gloom * gloom) + glow * sunlight() * 0.55;
}

// Highlights roll off like film's, and the square root stands in for the screen's gamma.
vec3 develop(vec3 light) {
    light = max(light, 0.0);
    return sqrt(light * inversesqrt(0.62 + light * (0.42 + light)));
}
