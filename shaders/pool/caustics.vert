#version 330 core
// A triangle round the spot of light that one patch of the surface throws on the floor. The patch
// is a lens, so the spot is a round blob that the lens has stretched and the sun's disc has
// blurred. An instance is a row of patches.
#include "pool.glsl"

uniform sampler2D slopes;  // see surface.frag
uniform vec2 patches;      // columns and rows
noperspective out vec2 offset;  // from the spot's middle, in standard deviations
flat out float peak;

const float OVERLAP = 0.58;  // a blob's standard deviation, in patches: enough to leave no gaps
const float SUN_BLUR = 0.6;  // and that of the sun's disc, in texels
const float REACH = 3.0;     // in standard deviations

// Where the ray through a point of the surface lands. Both are in patches.
vec2 landing(vec2 at) {
    return at +
           patches * textureLod(slopes, at / patches, 0.0).zw * unit / (map_span.zw - map_span.xy);
}

void main() {
    vec2 at = vec2(gl_VertexID / 3, gl_InstanceID) + 0.5, x = vec2(0.5, 0.0), y = x.yx;
    mat2 lens =
        OVERLAP * mat2(landing(at + x) - landing(at - x), landing(at + y) - landing(at - y));
    float blur = SUN_BLUR * patches.x / float(textureSize(slopes, 0).x);
    mat2 covariance = lens * transpose(lens) + mat2(blur * blur);

    // Cholesky's factor of the covariance turns a round blob into this one.
    float wide = sqrt(covariance[0][0]), skew = covariance[0][1] / wide;
    mat2 shape = mat2(wide, skew, 0.0, sqrt(max(covariance[1][1] - skew * skew, blur * blur)));
    peak = 1.0 / (TURN * determinant(shape));  // so that every spot holds the same light
    offset = 2.0 * REACH * heading(TURN * float(gl_VertexID % 3) / 3.0);
    gl_Position = vec4(2.0 * (landing(at) + shape * offset) / patches - 1.0, 0.0, 1.0);
}
