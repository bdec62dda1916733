#version 330 core
// The water's colour. This is the only pass over every pixel, so it reads just two textures.

uniform sampler2D surface;          // see surface.frag
uniform sampler2D glazes;           // see floor.frag
noperspective in vec2 uv, sunspot;  // see water.vert
flat in vec2 glaze_scale;
flat in float sun2;
out vec4 colour;

const vec3 GROUT = vec3(0.27, 0.73, 0.85);
const vec3 SKY = vec3(0.45, 0.48, 0.44);       // what it adds to blue water
const vec3 BLEACH = vec3(0.135, 0.1, 0.07);  // sun washes the blue out, and shade deepens it

// A joint shows by the share of the pixel that it covers, so it stays sharp where a ripple
// magnifies it. It is never thinner than a pixel, and so hides the step from glaze to glaze.
float joint(vec2 within, vec2 footprint) {
    vec2 width = max(footprint, 0.05);
    vec2 share = (abs(within) + 0.5 * (width - 1.0)) / footprint;
    return clamp(max(share.x, share.y) + 0.5, 0.0, 1.0);
}

// A tile is slightly domed, and darkest at the edges that face away from the sun.
float bevel(vec2 within) {
    vec2 edge = within * within;
    return dot(edge * edge, 4.0 * within + 1.7);
}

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

void main() {
    vec4 here = texture(surface, uv);
    vec2 spot = here.xy, within = fract(spot) - 0.5;
    vec2 footprint = max(fwidth(spot), 1e-5);  // of this pixel on the floor
    vec3 glaze = texture(glazes, spot * glaze_scale + 0.5).rgb * (1.0 - bevel(within));
    vec3 paint = mix(glaze, GROUT, joint(within, footprint));

    vec3 water = paint * (1.15 - 0.15 * here.z) + (caustic(here.z) - 1.0) * paint.g * BLEACH;
    colour = vec4(water + here.w * SKY + glint(spot - sunspot, footprint), 1.0);
}
