#version 330 core
// A whirlpool: a glassy funnel that darkens to a hole, with streaks of foam that wind into it.
#include "../layer.glsl"
#include "../shore.glsl"

const float REACH = 1.5;
const float ORDER = 1.0;
const bool MOVES = true;

void paint() {
    float inside = -distance_at(cell), on_water = within(-shore(to_units(cell)) * unit);
    vec2 away =
        vec2(distance_at(cell + vec2(0.5, 0.0)), distance_at(cell + vec2(0.0, 0.5))) + inside;
    float turns = atan(away.y, away.x + 1e-6) / TURN, funnel = smoothstep(-1.5, 6.0, inside);

    // Spirals of a few pitches, which turn at different speeds so that the pattern keeps changing.
    float wound = turns + 0.06 * inside - 0.5 * seconds, broad = swing(3.0 * wound + 0.3 * seconds);
    float ridges = 0.5 + 0.25 * (broad + swing(7.0 * wound + 0.12 * broad));
    float streaks =
        0.5 + 0.25 * (swing(17.0 * wound + 0.3 * broad) + swing(26.0 * wound + seconds));

    float hole = smoothstep(2.5, 6.3, inside + 1.5 * (ridges - 0.5));
    vec3 deep = vec3(0.1, 0.5, 0.75) * (SKYLIGHT + 0.05) * exp(-0.5 * ABSORPTION);
    float sunlit = max(-2.0 * dot(away, SUN.xy), 0.0) * ridges * ridges * ridges;
    vec3 glassy = deep * (0.35 + 1.9 * ridges) * (1.0 - 0.7 * funnel) + 0.6 * SKYLIGHT * sunlit;
    lay(glassy * (1.0 - hole), on_water * smoothstep(-1.5, 2.8, inside));

    float edge = fade(0.0, 1.1, abs(inside));
    float foam = smoothstep(0.66, 1.1, 0.6 * streaks + 0.3 * ridges + 0.55 * edge) *
                 smoothstep(-REACH, 0.0, inside);
    lay(0.3 + SKYLIGHT + 0.4 * SUNLIGHT, on_water * foam * (1.0 - hole) * (0.75 - 0.45 * funnel));
}
