// The ripples of a light wind.
#include "pool.glsl"

uniform float clock;

// Their height, for a curvature of about 1. Slow eddies and gusts bend them out of any pattern.
float ripples(vec2 p) {
    const vec4 RIPPLES[] = vec4[](BREEZE);  // see `breeze_ripples`
    float laps = clock / PERIOD, height = 0.0;
    float gust = 1.0 + 0.2 * swing(0.005 * p.x + 0.007 * p.y - 40.0 * laps);
    p += 1.8 * vec2(swing(0.011 * p.y + 0.003 * p.x + 20.0 * laps),
                    swing(0.009 * p.x - 0.004 * p.y - 17.0 * laps));
    for (int i = 0; i < RIPPLES.length(); i++) {
        vec4 ripple = RIPPLES[i];
        height += ripple.w * swing(dot(vec3(p, laps), ripple.xyz) + 0.618 * float(i * i));
    }
    return gust * height;
}
