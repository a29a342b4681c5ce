// Pans without drawing everything again. A pan only shifts a scene's first `pannable` shapes, so their pixels are kept
// from one frame to the next, and only the strips that come into view are drawn. For each frame:
//
//   camera = ll_pan_cache_follow(&cache, camera, surface.ratio);
//   ...fill the scene for that camera...
//   ll_pan_cache_rasterise(&cache, &scene, surface);
//
// Call ll_pan_cache_drop when anything changes but the camera's place, and at the end.
#pragma once

#include "draw/raster.h"

// This starts as {0}.
typedef struct ll_pan_cache {
  uint32_t *pixels; // There are as many as the surface has. This is NULL while none are kept.
  int start;        // The picture starts at this position in `pixels`, and wraps around. So a pan moves none of them.
  ll_camera camera;
  ll_spot shift; // The picture has moved by this many device pixels since they were drawn.
} ll_pan_cache;

// Returns the nearest camera that shifts the kept pixels by a whole number of device pixels.
ll_camera ll_pan_cache_follow(ll_pan_cache *cache, ll_camera camera, double ratio);

// Paints the scene as ll_rasterise does, using the kept pixels.
bool ll_pan_cache_rasterise(ll_pan_cache *cache, const ll_scene *scene, ll_surface surface);

void ll_pan_cache_drop(ll_pan_cache *cache);
