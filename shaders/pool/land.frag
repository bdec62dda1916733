#version 330 core
// The rim, the walls and the ground beyond them, painted once.
#include "thing.glsl"
#include "shore.glsl"

// The share of this pixel that is within an edge, at that many units outside it.
float covered(float outside) { return within(outside * unit); }

#include "lands/{LAND}.glsl"
