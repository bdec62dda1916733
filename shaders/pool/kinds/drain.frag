#version 330 core
// A whirlpool: a glassy funnel that darkens to a hole, with streaks of foam that wind into it.
#include "../layer.glsl"
#include "../shore.glsl"

const float REACH = 2.0;
const float ORDER = 1.0;
const bool MOVES = true;

// Noise that joins up with itself round the funnel, and that flows inwards as it turns.
float swirl(float angle, float inside, float fineness) {
    float wound = angle + 0.36 * inside - TURN * 0.5 * seconds;
    return noise(fineness * (heading(wound) * (1.0 + 0.06 * inside) + 9.0));
}

void paint() {
    float inside = -distance_at(cell), on_water = within(-shore(to_units(cell)) * unit);
    vec2 away = outward(cell);
    float angle = atan(away.y, away.x + 1e-6), funnel = smoothstep(-1.5, 6.0, inside);
    float ridges = 0.6 * swirl(angle, inside, 1.6) + 0.4 * swirl(angle, inside, 4.5);
    vec3 normal = dome(-away * funnel * (0.25 + 0.8 * ridges) + 0.5 * away.yx * vec2(1, -1) * (ridges - 0.5));

    float hole = smoothstep(2.5, 6.3, inside + 1.5 * (ridges - 0.5));
    vec3 deep = (GLOW + BEAM) * exp(-ABSORPTION * (1.5 + 3.0 * funnel)) * lamplight(to_units(cell));
    vec3 glassy = deep * (0.1 + 0.8 * ridges) * (1.0 - 0.7 * funnel) + 0.4 * lit(vec3(0.0), normal, 0.9);
    lay(glassy * (1.0 - hole), on_water * smoothstep(-1.5, 2.8, inside));

    float edge = fade(0.0, 1.1, abs(inside)), streaks = swirl(angle, inside, 7.0);
    float foam = smoothstep(0.68, 0.95, 0.85 * streaks + 0.6 * edge) * smoothstep(-1.5, 0.0, inside);
    lay(lit(vec3(0.8, 0.9, 0.95), normal, 0.0) + 0.25, on_water * foam * (1.0 - hole) * (0.75 - 0.5 * funnel));
}
