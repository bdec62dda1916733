#version 330 core
// The same sunlight on a smaller area is brighter. Where the mesh folds over, its layers add up.

noperspective in float area;  // see caustics.vert
out float light;

const float SMALLEST = 0.04;  // keeps a focus finite

void main() { light = inversesqrt(area * area + SMALLEST * SMALLEST); }
