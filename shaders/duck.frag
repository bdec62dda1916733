#version 330 core
// A rubber duck from above: domes laid one over another, from the body up to the eyes.

noperspective in vec2 spot;  // see duck.vert
flat in vec3 sun;
flat in vec2 lean;
flat in float soft;
out vec4 colour;  // premultiplied

const vec3 YELLOW = vec3(1.0, 0.86, 0.12), AMBER = vec3(0.90, 0.52, 0.02);
const vec3 ORANGE = vec3(1.0, 0.46, 0.10), RUST = vec3(0.78, 0.22, 0.02);

// The share of this pixel within an ellipse, where p is 1 long on its edge.
float within(vec2 p, float radius) { return clamp(0.5 + (1.0 - length(p)) * radius / soft, 0.0, 1.0); }

void dome(vec2 p, float radius, vec3 lit, vec3 shaded) {
    vec3 normal = vec3(p, sqrt(max(1.0 - dot(p, p), 0.0)));
    float facing = dot(normal, sun), gloss = clamp(9.0 * facing - 8.0, 0.0, 1.0);
    vec3 paint = mix(shaded, lit, clamp(0.3 + 0.85 * facing, 0.0, 1.0)) + 0.5 * gloss * gloss * gloss;
    colour = mix(colour, vec4(min(paint, 1.0), 1.0), within(p, radius));
}

void main() {
    // The body is an egg that draws out into a tail.
    vec2 body = spot - vec2(-0.14, 0.0);
    float tail = clamp(-body.x - 0.25, 0.0, 1.0);
    body.y += lean.y * 0.6 * tail;
    body /= vec2(0.98 + 0.2 * tail, 0.86 * (1.0 - 0.6 * tail * tail));
    colour = vec4(0.0, 0.03, 0.07, 0.4) * clamp(5.0 * (1.16 - length(body)), 0.0, 1.0);
    dome(body, 0.8, YELLOW, AMBER);

    vec2 wing = spot - 0.3 * lean;
    float side = sign(wing.y);
    wing -= vec2(-0.3, side * (0.66 + 0.2 * wing.x));
    dome(wing / vec2(0.5, 0.23 + 0.1 * clamp(wing.x, -1.0, 1.0)), 0.23, YELLOW, AMBER);

    vec2 head = spot - lean - vec2(0.36, 0.0);
    float neck = clamp(4.0 * (0.76 - length(head + 0.14 * sun.xy)), 0.0, 1.0);
    colour.rgb *= 1.0 - vec3(0.16, 0.36, 0.4) * neck;
    dome((head + 0.15 * lean - vec2(0.58, 0.0)) / vec2(0.38, 0.34), 0.34, ORANGE, RUST);
    dome(head / 0.56, 0.56, YELLOW + vec3(0.0, 0.04, 0.1), AMBER);

    vec2 eye = head - 0.15 * lean;
    eye -= vec2(0.24, sign(eye.y) * 0.27);
    colour.rgb = mix(colour.rgb, vec3(0.08, 0.05, 0.1), within(eye / 0.105, 0.105));
    colour.rgb = mix(colour.rgb, vec3(1.0), 0.9 * within((eye - 0.06 * sun.xy) / 0.03, 0.03));
}
