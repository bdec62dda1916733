// The sun's work on every pixel of the water, whatever the floor is.

noperspective in vec2 uv, sunspot;  // see water.vert
flat in float sun2;

const vec3 SKY = vec3(0.45, 0.48, 0.44);  // what it adds to blue water

// Caustics: the same sunlight on a smaller area is brighter. Softening keeps a focus finite.
float caustic(float spread) {
    spread = max(spread, -0.5 * spread);  // past the focus, rays cross and overlap
    return inversesqrt(spread * spread + 0.024);
}

// The sun's image. Where it is thinner than a pixel it widens, and dims to match.
float glint(vec2 miss, vec2 footprint) {
    float width2 = sun2 + 0.2 * dot(footprint, footprint);
    float falloff = 1.0 / (width2 + dot(miss, miss));
    return 2.6 * sun2 * width2 * falloff * falloff;
}
