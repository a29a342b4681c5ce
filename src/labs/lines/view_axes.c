#include "labs/lines/view_axes.h"

#include "draw/axes.h"
#include "labs/lines/model.h"

enum { GRID_PIXELS = 16 };

static const ll_rect everywhere = {-INT64_MAX, -INT64_MAX, INT64_MAX, INT64_MAX};

void ll_lines_draw_plane(const ll_view *view, ll_scene *scene) {
  const ll_camera *camera = &view->camera;
  if (LL_SHOWS(view, LL_LINES_GRID))
    ll_draw_grid(scene, camera, everywhere, ll_round_step(camera, GRID_PIXELS), LL_SOLID(LL_GRID));
  if (!LL_SHOWS(view, LL_LINES_COORDINATES)) return;
  const ll_spot origin = ll_camera_spot(camera, 0, 0);
  ll_draw_segment(scene, (ll_spot){0, origin.y}, (ll_spot){scene->width, origin.y}, 1, LL_FAINT(LL_MUTED, 0.8));
  ll_draw_segment(scene, (ll_spot){origin.x, 0}, (ll_spot){origin.x, scene->height}, 1, LL_FAINT(LL_MUTED, 0.8));
}

void ll_lines_draw_numbers(const ll_view *view, ll_scene *scene) {
  if (!LL_SHOWS(view, LL_LINES_COORDINATES)) return;
  const ll_spot origin = ll_camera_spot(&view->camera, 0, 0);
  ll_try_label(scene, (ll_spot){scene->width - 3, origin.y - 1},
               (ll_style){ll_label_size(scene), LL_MUTED, -1, -1, false}, "x");
  ll_try_label(scene, (ll_spot){origin.x + 2, 3}, (ll_style){ll_label_size(scene), LL_MUTED, 1, 1, false}, "y");
  ll_try_label(scene, (ll_spot){origin.x - 3, origin.y + 3},
               (ll_style){ll_tick_size(&view->camera), LL_MUTED, -1, 1, true}, "0");
  ll_reserve(scene, (ll_area){origin.x - 9, origin.y - 2, origin.x + 2, origin.y + 6});
  ll_draw_rulers(scene, &view->camera, (ll_rulers){everywhere, origin, 1, 10, false});
}
