#version 330 core
// Runs a fragment shader over the viewport, telling each pixel which cell it shows.
#include "cover.glsl"

noperspective out vec2 cell;

void main() { cell = cover(); }
