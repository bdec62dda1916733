// What the shader of any thing can use. It includes layer.glsl or stroke.glsl, and defines
// `void paint()`, which lays colours one over another. It may also declare these constants:
//
//     float REACH   how far past its edge it paints: in cells, or for strokes in their sizes
//     float ORDER   higher is on top. Layers that are painted once, and the land, come at 0.
//     float SHADOW  from 0 to 1: how much of the sun it keeps off the floor
//     bool MOVES    a layer is painted at every frame, and not just once. Strokes always are.
//     bool ROCKS    a layer is painted once, under the rest, and the waves then flex and tilt it
//     bool SUNK     it is painted on the floor, so the water refracts it and lights it
#include "look.glsl"

uniform sampler2D slopes;  // see surface.frag
uniform float seconds;     // the pool's time, which starts again at each PERIOD
uniform float clock;       // the same, but it slows to a stop as the pool comes to rest
noperspective in vec2 cell;
out vec4 colour;  // premultiplied

vec4 layers = vec4(0.0);  // all that has been laid so far: premultiplied, in linear light

// Lays a colour over that share of this pixel.
void lay(vec3 light, float share) { layers = mix(layers, vec4(light, 1.0), share); }

// The share of this pixel that is within an edge, at that many cells outside it.
float within(float outside) {
#ifdef CASTING
    return fade(-0.7, 0.7, outside);  // a shadow's edge is soft
#else
    return clamp(0.5 - outside / pixel, 0.0, 1.0);
#endif
}

vec2 water_slope(vec2 at) { return textureLod(slopes, map_uv(at), 0.0).xy; }

// The normal of a ball, at a place that is 1 long on its outline.
vec3 dome(vec2 at) { return normalize(vec3(at, sqrt(max(1.0 - dot(at, at), 0.01)))); }

// A paint in the look's light. `gloss` runs from 0 for chalk to 1 for wet plastic.
vec3 lit(vec3 paint, vec3 normal, float gloss, float sun) {
    vec2 p = to_units(cell);
    sun *= dapple(p);
    vec3 from_water = 0.5 * (GLOW + BEAM) * exp(-ABSORPTION) * lamplight(p);
    vec3 diffuse = SUNLIGHT * sun * max(dot(normal, SUN), 0.0) + SKYLIGHT * (0.5 + 0.5 * normal.z)
                 + from_water * (1.0 - normal.z);
    float mirrored = max(dot(normal, normalize(SUN + vec3(0.0, 0.0, 1.0))), 0.0);
    float highlight = pow(mirrored, 12.0 + 110.0 * gloss * gloss) * gloss * gloss;
    return paint * diffuse + 1.6 * SUNLIGHT * sun * highlight + 0.05 * gloss * SKYLIGHT;
}

vec3 lit(vec3 paint, vec3 normal, float gloss) { return lit(paint, normal, gloss, 1.0); }

// A colour of the screen, such as a marker's, which is the same in every look.
vec3 unlit(vec3 shown) { return FILMIC ? MID_GREY * shown / (WHITE_POINT - shown) : shown * shown; }

// For a SUNK thing: a paint at that share of the pool's depth. The water lights it.
vec3 sunk(vec3 paint, float depth) { return submerged(paint, to_units(cell), depth * DEPTH); }

void paint();

void main() {
    paint();
#if defined(CASTING)
    colour = vec4(0.0, 0.0, 0.0, CASTING * SHADOWS * layers.a);
#elif defined(ON_FLOOR)
    colour = layers;
#else
    colour = vec4(min(develop(max(layers.rgb, 0.0) / max(layers.a, 1e-4)), 1.0), 1.0) * layers.a;
#endif
}
