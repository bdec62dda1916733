// Slabs of limestone with a rounded nose, and behind them a deck of teak.

const float REACH = 0.7;  // units of water that it paints on
const float COPING = 6.5, SLAB = 17.0, PLANK = 7.5, PLANK_LENGTH = 96.0;  // in units
const vec3 LIMESTONE = vec3(0.7, 0.63, 0.52), TEAK = vec3(0.24, 0.115, 0.05),
           WEATHERED = vec3(0.25, 0.175, 0.115);

// The share of this pixel that is in a gap of that width, at each whole number of `at`.
float gap(float at, float apart, float width) {
    float blur = pixel / unit, shown = max(width, blur);
    return covered(apart * abs(at - round(at)) - 0.5 * shown) * width / shown;
}

// The direction from the land towards the water. It is shorter along the middle of a wall.
vec2 offshore(vec2 p) {
    vec2 x = vec2(0.4 / max(unit, 1.0), 0.0);
    return vec2(shore(p + x) - shore(p - x), shore(p + x.yx) - shore(p - x.yx)) / 0.8;
}

// Wet stone and wood are darker, and mirror the sky.
vec3 wetted(vec3 paint, vec3 normal, float wet, float sun, vec2 p) {
    float puddle = WETNESS * smoothstep(0.45, 0.62, clouds(vec2(0.035, 0.08) * p));
    return lit(paint * (1.0 - 0.42 * wet), normal, 0.15 + 0.35 * wet, sun) +
           0.1 * puddle * SKYLIGHT;
}

vec3 coping(vec2 p, float inland, float wet) {
    vec2 out_to_water = offshore(p), middle = p + out_to_water * (inland - 0.5 * COPING);
    float along = (abs(out_to_water.x) > abs(out_to_water.y) ? middle.y : middle.x) / SLAB + 0.5;
    vec3 random = hash(vec2(floor(along), 3.0));
    vec2 grain = facing(heading(0.5), p) + 99.0 * random.yz;
    float pits = smoothstep(0.62, 0.85, clouds(2.2 * grain)) * noise(0.4 * grain);
    vec3 paint = LIMESTONE * (0.8 + 0.12 * random.x + 0.2 * clouds(vec2(0.2, 0.45) * grain));
    paint *= (0.95 + 0.1 * noise(5.0 * grain)) * (1.0 - 0.4 * pits);
    paint *= 1.0 - 0.6 * gap(along, SLAB, 0.22) * smoothstep(0.9, 0.97, length(out_to_water));

    float nose = clamp(1.0 - inland / 1.7, 0.0, 1.0),
          heel = smoothstep(COPING - 0.5, COPING, inland);
    return wetted(paint, dome(out_to_water * (0.95 * nose * nose - 0.6 * heel)), wet, 1.0, p);
}

vec3 deck(vec2 p, float inland, float wet) {
    float row = p.y / PLANK,
          along = p.x / PLANK_LENGTH + 0.25 * floor(4.0 * hash(vec2(floor(row), 1.0)).x);
    vec3 random = hash(floor(vec2(along, row)));
    vec2 q = p + 300.0 * random.yz;
    float figure = noise(vec2(0.022, 0.2) * q),
          rings = abs(2.0 * fract(7.0 * figure + 0.35 * q.y) - 1.0);
    float fibres = noise(vec2(0.09, 3.2) * q) + 0.6 * noise(vec2(0.5, 7.0) * q);
    vec3 paint = mix(TEAK, WEATHERED, 0.55 * random.y + 0.45 * figure) * (0.72 + 0.4 * random.x);
    paint *= 0.7 + 0.16 * rings + 0.27 * fibres;

    vec2 screw = vec2(0.25 * PLANK_LENGTH * abs(fract(4.0 * along + 0.5) - 0.5) - 1.3,
                      PLANK * (abs(fract(row) - 0.5) - 0.27));
    paint *= 1.0 - 0.6 * covered(length(screw) - 0.22) * step(abs(along - round(along)), 0.1);
    paint *= 1.0 - 0.92 * max(gap(row, PLANK, 0.42), gap(along, PLANK_LENGTH, 0.25));
    float across = 2.0 * fract(row) - 1.0,
          bevel = 0.5 * across * smoothstep(0.78, 1.0, abs(across));

    // The coping stands higher, and shades it.
    float sun = smoothstep(COPING - 0.2, COPING + 0.3, -shore(p + 1.3 * SUN.xy));
    paint *= 0.35 + 0.65 * smoothstep(COPING, COPING + 0.6, inland);
    return wetted(paint, dome(vec2(0.0, bevel)), wet, sun, p);
}

void paint() {
    vec2 p = to_units(cell);
    float inland = -shore(p);
    float splashed = smoothstep(
        0.0, 0.1, clouds(0.11 * p) - 0.6 - 0.028 * inland + 0.35 * fade(0.0, 1.2, inland));
    float wet = max(0.55 * splashed, WETNESS);
    lay(vec3(0.0), 0.4 * fade(0.0, REACH, -inland));  // the water under the nose is dark
    lay(coping(p, inland, wet), covered(-inland));
    lay(deck(p, inland, wet), covered(COPING - inland));
}
