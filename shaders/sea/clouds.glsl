// The clouds, as one flat layer overhead. Needs light.glsl.

uniform sampler2D clouds;  // see render/sea/textures.py
uniform float cloud_drift;
uniform vec3 cloud_shade, cloud_light[2];

// The colour of the cloud that a ray meets, and its opacity.
vec4 cloud(vec3 ray) {
    float rise = max(ray.y, 0.0);
    vec2 overhead = 0.115 * ray.xz / (rise + 0.11) + vec2(0.31 + cloud_drift, 0.12);
    vec4 broad = texture(clouds, overhead);
    float wisps = texture(clouds, 3.0 * overhead).b - 0.5;
    float depth = broad.r + 0.24 * wisps - mix(0.63, 0.1, gloom * sqrt(gloom));

    // A cloud is bright where it thins towards the sun, and grey underneath where it is thick.
    float lit = clamp(0.6 + 4.0 * (broad.r - broad.g) + 0.5 * wisps, 0.0, 1.0);
    float through = 1.0 / (1.0 + 22.0 * depth * depth);
    float lining = 0.3 + 0.045 / (1.06 - dot(ray, to_sun));
    vec3 light = mix(cloud_light[0], cloud_light[1], sunward(ray));
    vec3 colour = cloud_shade * (0.12 + through) + through * lit * lining * light;

    float cirrus = 0.3 * smoothstep(0.5, 0.95, broad.a + 0.2 * wisps);
    float cover = max(smoothstep(0.0, 0.17, depth), cirrus);
    return vec4(colour, cover * smoothstep(0.0, 0.13, rise));
}
