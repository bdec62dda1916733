// What the shader of a wall or a zone knows. See patch.vert.

uniform sampler2D layer;  // distances from the thing: negative within it
noperspective in vec2 cell;
flat in vec4 to_layer;
flat in float soft;
out vec4 colour;  // premultiplied

float distance_at(vec2 at) { return texture(layer, at * to_layer.xy + to_layer.zw).r; }

// The share of this pixel that is within an edge.
float within(float distance) { return clamp(0.5 - distance / soft, 0.0, 1.0); }

// The direction away from the thing, as an angle in turns.
float bearing() {
    vec2 x = vec2(1.5, 0.0), y = x.yx;
    float across = distance_at(cell + x) - distance_at(cell - x);
    return atan(distance_at(cell + y) - distance_at(cell - y), across + 1e-6) / 6.2831853 + 0.5;
}
