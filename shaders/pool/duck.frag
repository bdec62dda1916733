#version 330 core
// A rubber duck from above: domes laid one over another, of which the topmost is lit.

noperspective in vec2 spot;  // see duck.vert
flat in vec3 sun;
flat in vec2 lean;
flat in float sharp;
out vec4 colour;  // premultiplied

const vec3 YELLOW = vec3(1.0, 0.87, 0.15), AMBER = vec3(0.90, 0.52, 0.02);
const vec3 BEAK = vec3(1.0, 0.5, 0.6);  // turns those orange

vec3 top = vec3(0.0);  // xy: the normal of the topmost dome so far. z: the share of the pixel covered

// The share of this pixel within an ellipse, on whose edge p is 1 long.
float within(vec2 p, float radius) {
    return clamp(0.5 + 0.5 * radius * sharp * (1.0 - dot(p, p)), 0.0, 1.0);
}

float lay_dome(vec2 p, float radius) {
    float share = within(p, radius);
    top = mix(top, vec3(p, 1.0), share);
    return share;
}

void main() {
    // The body is an egg that draws out into a tail.
    vec2 body = spot + vec2(0.14, 0.0);
    float tail = clamp(-body.x - 0.25, 0.0, 1.0);
    body /= vec2(0.98 + 0.2 * tail, 0.86 - 0.52 * tail * tail);
    lay_dome(body, 0.8);

    vec2 wing = spot - 0.3 * lean;
    wing -= vec2(-0.3, sign(wing.y) * (0.64 + 0.2 * wing.x));
    lay_dome(wing / vec2(0.5, 0.23 + 0.1 * max(wing.x, -1.0)), 0.23);

    vec2 head = spot - lean - vec2(0.36, 0.0), under = head + 0.14 * sun.xy;
    float beak = lay_dome((head + 0.15 * lean - vec2(0.56, 0.0)) / vec2(0.38, 0.34), 0.34);
    float skull = lay_dome(head / 0.56, 0.56);

    vec2 normal = top.xy / max(top.z, 1e-3);
    float facing = dot(normal, sun.xy) + sun.z * sqrt(max(1.0 - dot(normal, normal), 0.0));
    float neck = clamp(1.8 - 3.1 * dot(under, under), 0.0, 1.0) * (1.0 - skull);
    float gloss = max(9.0 * (facing - neck) - 8.0, 0.0);
    vec3 paint = mix(AMBER, YELLOW, clamp(0.3 + 0.85 * facing - 0.8 * neck, -0.3, 1.0));
    paint = paint * mix(vec3(1.0), BEAK, beak * (1.0 - skull)) + 0.5 * gloss * gloss * gloss;

    vec2 eye = head - vec2(0.24, sign(head.y) * 0.27);
    float twinkle = within((eye - 0.06 * sun.xy) / 0.03, 0.03);
    paint = mix(paint, vec3(0.07 + 0.85 * twinkle), within(eye / 0.105, 0.105));

    float waterline = clamp(1.3 - dot(body, body), 0.0, 0.4);
    colour = vec4(min(paint, 1.0) * top.z, max(top.z, waterline));
}
