// Places are in metres, y up, from an anchor near the eye: see render/sea/uniforms.py.

uniform vec3 eye;
uniform vec3 eye_berth;  // where it would be in a flat calm
uniform mat3 axes;       // right, up and forward
uniform vec2 lens;       // the tangents of half the picture's width and height
uniform float pixel;     // the angle that one covers

// The far plane is at infinity. The near one backs off with height, to keep depths precise.
vec4 project(vec3 point) {
    vec3 seen = (point - eye) * axes;
    return vec4(seen.xy / lens, seen.z - 0.1 * eye_berth.y, seen.z);
}
