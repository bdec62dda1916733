#version 330 core
// A blur with a bright core and a long tail, along one axis. Each outer read averages two texels.

uniform sampler2D picture;
uniform vec2 along;
noperspective in vec2 view_uv;
out vec4 blurred;

vec4 pair(float texels) {
    vec2 offset = texels * along / vec2(textureSize(picture, 0));
    return texture(picture, view_uv - offset) + texture(picture, view_uv + offset);
}

void main() {
    blurred = 0.27 * texture(picture, view_uv) + 0.275 * pair(1.35) + 0.07 * pair(3.35) +
              0.02 * pair(5.35);
}
