#version 330 core
// A squall: a band of spray that blows along behind its stroke. Its size is the band's depth.
// Its data are the wind's direction, how much of its warning shows, and how much of its spray.
#include "../stroke.glsl"

const float REACH = 1.0;
const float ORDER = 8.0;

const vec3 SPRAY = vec3(0.8, 0.9, 0.95), AMBER = vec3(1.0, 0.75, 0.3);
const float SPACING = 22.0;  // cells between the warning's arrows

void paint() {
    vec2 wind = data.xy, p = facing(wind, cell + 0.5 - 0.5 * grid);
    float ahead_of_front = dot(from_stroke(), wind);

    float behind = -ahead_of_front / size - 0.22 * noise(vec2(0.07 * p.y, 0.0));
    float band = smoothstep(-0.05, 0.08, behind) * fade(0.05, 0.75, behind);
    vec2 blown = vec2(ahead_of_front - 30.0 * seconds, p.y);
    float streaks = noise(blown * vec2(0.09, 1.1)) * noise(blown * vec2(0.2, 0.45) + 7.0);
    lay(unlit(SPRAY), data.w * band * (0.14 + 0.8 * smoothstep(0.25, 0.75, streaks)));

    // Two chevrons in each place, which light up in turn.
    float aside = abs(mod(p.y + 0.5 * SPACING, SPACING) - 0.5 * SPACING);
    for (int row = 0; row < 2; row++) {
        float off = 0.7 * abs(ahead_of_front + aside - 9.0 - 3.6 * float(row));
        float glow = 0.65 + 0.35 * sin(TURN * 1.5 * seconds - 1.5 * float(row));
        lay(unlit(AMBER), data.z * glow * within(max(off - 0.55, aside - 3.6)));
    }
}
