#version 330 core
// Floats the duck on three points of the surface that the mesh is drawn from.
#include "camera.glsl"
#include "waves.glsl"

uniform vec3 duck;  // its berth and its heading
in vec3 position, normal, paint;
out vec3 sight, facing, tint;
out float freeboard;  // the height above its waterline

void main() {
    vec2 ahead = 0.55 * vec2(cos(duck.z), sin(duck.z)), aside = 0.8 * vec2(-ahead.y, ahead.x);
    vec3 bow = surface(duck.xy + ahead);
    vec3 port = surface(duck.xy - 0.5 * ahead - aside);
    vec3 starboard = surface(duck.xy - 0.5 * ahead + aside);
    vec3 middle = (bow + port + starboard) / 3.0, forward = normalize(bow - middle);
    vec3 up = normalize(cross(starboard - port, forward));
    mat3 attitude = mat3(forward, up, cross(forward, up));

    vec3 point = middle + attitude * position;
    gl_Position = project(point);
    sight = eye - point;
    facing = attitude * normal;
    tint = paint;
    freeboard = position.y;
}
