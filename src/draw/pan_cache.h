// Panning without drawing everything again. A scene's ground is its first shapes, which a pan only shifts. Their pixels
// are kept from one frame to the next, and only the strips that come into view are drawn. For each frame:
//
//   camera = ll_pan_cache_follow(&cache, camera, surface.ratio);
//   ...fill the scene for that camera...
//   ll_pan_cache_rasterise(&cache, &scene, surface);
//
// Call ll_pan_cache_drop when anything changes but the camera's place, and at the end.
#pragma once

#include "draw/raster.h"

// Starts at {0}.
typedef struct ll_pan_cache {
  uint32_t *pixels; // as many as the surface's, or NULL while none are kept
  ll_camera camera;
  ll_spot shift; // in device pixels, since they were drawn
} ll_pan_cache;

// The nearest camera that is a whole number of device pixels from that of the kept ones.
ll_camera ll_pan_cache_follow(ll_pan_cache *cache, ll_camera camera, double ratio);

// As ll_rasterise.
bool ll_pan_cache_rasterise(ll_pan_cache *cache, const ll_scene *scene, ll_surface surface);

void ll_pan_cache_drop(ll_pan_cache *cache);
