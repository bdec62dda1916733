// The FFT ocean's four layers: see sea/ocean.py.

uniform sampler2DArray displacement;  // x, y and z in metres, and foam
uniform vec2 shifts[4];               // where the anchor is in each
uniform vec4 wavenumbers;             // typical of each

const vec4 TILES = vec4(733.0, 157.0, 33.3, 7.1);

vec3 in_layer(int layer, vec2 berth) { return vec3(berth / TILES[layer] + shifts[layer], layer); }
