// The FFT ocean for a vertex shader: see sea/ocean.py. Needs waves.glsl.

uniform sampler2DArray displacement;  // x, y and z in metres, and foam
uniform vec2 shifts[4];               // where the anchor is in each layer
uniform vec4 layer_widths;            // in metres
uniform vec4 wavenumbers;             // typical of each
out vec4 layer_u, layer_v;
out vec4 layer_shares;
out float squall;  // from 0 to 1: where the long waves break

vec2 in_layer(int layer, vec2 berth) { return berth / layer_widths[layer] + shifts[layer]; }

// Each layer is read at the mip that the mesh can carry.
vec3 move(vec2 berth, float spacing, float depth) {
    vec4 mips = log2(spacing * textureSize(displacement, 0).x / layer_widths) + 0.7;
    vec4 shares = survival(wavenumbers, depth);
    vec3 sum = vec3(0.0);
    for (int layer = 0; layer < 4; layer++) {
        vec3 uv = vec3(in_layer(layer, berth), layer);
        sum += shares[layer] * textureLod(displacement, uv, mips[layer]).xyz;
    }
    return sum;
}

void hand_to_face(vec2 berth, float blur, float depth, vec2 gusts) {
    squall = smoothstep(0.35, 0.7, gusts.x);
    layer_shares = vigour * survival(wavenumbers, depth);
    for (int layer = 0; layer < 4; layer++) {
        layer_u[layer] = in_layer(layer, berth).x;
        layer_v[layer] = in_layer(layer, berth).y;
    }
}
