// The FFT ocean for a vertex shader. Each layer is read at the mip that the mesh can carry.
#include "sea_cascades.glsl"

vec3 move(vec2 berth, float spacing, float depth) {
    vec4 mips = log2(spacing * 256.0 / TILES) + 0.7, shares = survival(wavenumbers, depth);
    vec3 sum = vec3(0.0);
    for (int layer = 0; layer < 4; layer++) {
        sum += shares[layer] * textureLod(displacement, in_layer(layer, berth), mips[layer]).xyz;
    }
    return sum;
}
