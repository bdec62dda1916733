// The sun, the air and the camera's film. Colours are linear light until they are developed.
// render/sea/looks.py describes the uniforms. By night the moon plays the sun's part.

uniform float gloom;  // from 0 in fair weather to 1 in a gale
uniform vec3 to_sun;
uniform vec3 sunlight, skylight, fill, aureole;
uniform vec3 zenith, mid_sky[2], horizon[2];

// 1 for a ray towards the sun, a half at 35 degrees from it, and near 0 opposite it.
float sunward(vec3 ray) { return 0.18 / (1.18 - dot(ray, to_sun)); }

// The sky behind the clouds: deep overhead, pale low down, and bright around the sun.
vec3 air(vec3 ray) {
    float low = 1.0 / (1.0 + 7.0 * max(ray.y, 0.0)), off = 1.0 - dot(ray, to_sun);
    vec3 clear = mix(zenith, mix(mid_sky[0], mid_sky[1], sunward(ray)), low);
    clear = mix(clear, mix(horizon[0], horizon[1], sunward(ray)), low * low * low * low);
    return clear + aureole * (0.035 * low / (off + 0.14) + 0.0032 / (off + 0.004));
}

// Highlights roll off like film's, and the square root stands in for the screen's gamma.
vec3 develop(vec3 light) {
    light = max(light, 0.0);
    return sqrt(light * inversesqrt(0.62 + light * (0.42 + light)));
}
