// The stones' rings: see scenes/sea/rings.py.

uniform sampler2DArray rings;
uniform vec3 ring_places[8];  // each patch's centre and width
uniform int ring_count;

// The height, its slopes along x and z, and foam. Rings finer than `blur` metres fade away.
vec4 rings_at(vec2 berth, float blur) {
    vec4 sum = vec4(0.0);
    int layer = 0;
    do {  // a software renderer would run a `for` once more, to find that it had finished
        vec3 place = ring_places[layer];
        float lost = 22.0 * blur / place.z;
        vec3 uv = vec3((berth - place.xy) / place.z + 0.5, layer);
        if (layer < ring_count) sum += textureLod(rings, uv, 0.0) / (1.0 + lost * lost);
    } while (++layer < ring_count);
    return sum;
}
