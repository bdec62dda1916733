#version 330 core
// Blurs the caustics a little, because the sun is a disc and not a point.

uniform sampler2D sharp;
noperspective in vec2 uv;
flat in vec2 unit_uv;
out float light;

void main() {
    vec2 a = vec2(0.14, 0.06), b = vec2(-a.y, a.x);  // in units
    light = 0.25 * (texture(sharp, uv + a * unit_uv).r + texture(sharp, uv - a * unit_uv).r
                  + texture(sharp, uv + b * unit_uv).r + texture(sharp, uv - b * unit_uv).r);
}
