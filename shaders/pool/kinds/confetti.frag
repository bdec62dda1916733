#version 330 core
// A scrap of foil that tumbles in the air. Its data are its number and its age from 0 to 1.
#include "../stroke.glsl"

const float REACH = 1.3;
const float ORDER = 20.0;

const vec3 FOILS[5] = vec3[](vec3(1.0, 0.85, 0.2), vec3(1.0, 0.35, 0.5), vec3(1.0),
                             vec3(1.0, 0.55, 0.15), vec3(0.5, 0.95, 0.45));

void paint() {
    vec3 random = hash(vec2(data.x, 0.0));
    float face_on = cos(TURN * random.x + (12.0 + 16.0 * random.y) * data.y);
    vec2 q = abs(facing(heading(TURN * random.z + 9.0 * (random.x - 0.5) * data.y), local));
    vec2 outside = q - size * vec2(1.0, 0.1 + 0.5 * abs(face_on));
    lay(unlit(FOILS[int(data.x) % 5] * (0.93 + 0.07 * face_on)), within(max(outside.x, outside.y)));
}
