// A chart lays a pattern on the sea: a turn and a scale as one complex number, then a shift.

uniform sampler2D patterns;  // lace, streaks, gusts and caustics: see render/sea/textures.py

vec2 charted(vec4 chart, vec2 berth) {
    return mat2(chart.x, chart.y, -chart.y, chart.x) * berth + chart.zw;
}
