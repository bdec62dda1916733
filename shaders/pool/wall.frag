#version 330 core
// A wall is the rim's stone with a rounded edge. A wide one has the deck on top.
#include "patch.glsl"
#include "pool.glsl"

uniform sampler2D land;  // see land.frag

const float COPING = 7.0;  // cells of stone before the deck

void main() {
    float inland = -distance_at(cell);
    float sunward = distance_at(cell + SUN.xy) + inland;  // 0.6 on an edge that faces the sun
    float lean = 1.0 - smoothstep(-0.3, 1.5, inland);
    vec3 stone = STONE * (0.97 + lean * (0.45 * sunward - 0.22));
    vec3 deck = texelFetch(land, ivec2(gl_FragCoord.xy), 0).rgb;
    deck *= 0.65 + 0.35 * smoothstep(COPING, COPING + 1.5, inland);
    float wet = 0.45 * (1.0 - smoothstep(0.0, 0.7, -inland));  // a dark line where the water meets it
    colour = mix(vec4(0.0, 0.1, 0.2, 1.0) * wet, vec4(mix(stone, deck, within(COPING - inland)), 1.0),
                 within(-inland));
}
