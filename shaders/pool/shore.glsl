// The water's edge. The rim and the walls are one distance field, so they join without a seam.
#include "pool.glsl"

uniform sampler2D wall;  // distances, in cells
uniform bool open_edges;

// Units to the nearest land: positive on the water. Beyond about 10 it is only a least value.
float shore(vec2 p) {
    vec2 q = abs(p) - half_pool() + RIM / max(unit, 1.0) + CORNER;
    float rim = CORNER - length(max(q, 0.0)) - min(max(q.x, q.y), 0.0);
    return min(layer_at(wall, to_cells(p)) / min(unit, 1.0), open_edges ? 99.0 : rim);
}

// Follows a line over the water. x: how far it gets. y: how close it comes to the land.
vec2 march(vec2 from, vec2 way, float range) {
    float gone = 0.0, closest = 99.0, per_unit = max(unit, 1.0);
    for (int i = 0; i < 20; i++) {
        float room = shore(from + gone * way);
        closest = min(closest, room);
        if (room < 0.0) return vec2(max(gone + room / per_unit, 0.0), closest);
        if (gone + room / per_unit >= range) break;
        gone = min(gone + max(room / per_unit, 0.25 + 0.03 * float(i)), range);
    }
    return vec2(range, closest);
}
