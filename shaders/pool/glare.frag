#version 330 core
// The light that is too bright for the screen, shrunk to be blurred into a bloom.

uniform sampler2D light;
uniform int taps;  // along each side of this texel
noperspective in vec2 view_uv;
out vec4 glare;

const float BRIGHTEST = 24.0;  // a glint that counted in full would bloom into a white blob

void main() {
    vec2 apart = vec2(dFdx(view_uv.x), dFdy(view_uv.y)) / float(taps);
    vec2 first = view_uv - 0.5 * float(taps - 1) * apart;
    glare = vec4(0.0);
    for (int i = 0; i < taps * taps; i++) {
        vec4 here = textureLod(light, first + apart * vec2(i % taps, i / taps), 0.0);
        float brightness = max(max(here.r, here.g), max(here.b, 1.0));
        glare += here * (min(brightness, BRIGHTEST) - 1.0) / (brightness * float(taps * taps));
    }
}
