#version 330 core
// The controls' colours and letters.

uniform sampler2D atlas;
in vec2 uv;
in vec4 tint;
out vec4 colour;  // premultiplied

void main() {
    colour = tint * texture(atlas, uv);
    colour.rgb *= colour.a;
}
