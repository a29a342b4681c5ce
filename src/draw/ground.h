// Panning without drawing everything again. A scene's ground is its first shapes, which a pan only shifts. Their pixels
// are kept from one frame to the next, and only the strips that come into view are drawn. For each frame:
//
//   camera = ll_ground_follow(&ground, camera, surface.ratio);
//   ...fill the scene for that camera...
//   ll_ground_rasterise(&ground, &scene, surface);
//
// Call ll_ground_drop when anything changes but the camera's place, and at the end.
#pragma once

#include "draw/raster.h"

// Starts at {0}.
typedef struct ll_ground {
  uint32_t *pixels; // as many as the surface's, or NULL while none are kept
  ll_camera camera;
  ll_spot shift; // in device pixels, since they were drawn
} ll_ground;

// The nearest camera that is a whole number of device pixels from that of the kept ones.
ll_camera ll_ground_follow(ll_ground *ground, ll_camera camera, double ratio);

// As ll_rasterise.
bool ll_ground_rasterise(ll_ground *ground, const ll_scene *scene, ll_surface surface);

void ll_ground_drop(ll_ground *ground);
