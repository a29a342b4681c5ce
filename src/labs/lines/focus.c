#include "labs/lines/focus.h"

#include <math.h>

#include "labs/lines/shapes.h"

enum { MOST_NEAR = 48 };

ll_focus ll_lines_picked(const ll_lines_model *model) {
  return (ll_focus){model->line, {model->pair[0], model->pair[1]}, model->has_point, model->point};
}

// The walkthrough follows one star. It teaches most if its row and column differ, and neither is 0.
static ll_point followed_star(const ll_stars *stars) {
  for (size_t i = stars->points.count; i-- > 0;) {
    const ll_point star = stars->points.items[i];
    const int64_t row = stars->high.y - star.y, column = star.x - stars->low.x;
    if (row && column && row != column) return star;
  }
  return stars->points.items[stars->points.count - 1];
}

ll_focus ll_lines_focus(const ll_lines_model *model, const ll_view *view) {
  if (view->chapter < 0) return ll_lines_picked(model);
  const ll_stars *stars = ll_lines_stars(model);
  ll_focus focus = {-1, {-1, -1}, false, {0, 0}};
  if (view->chapter == LL_LINES_PAIRS) ll_lines_pair_at(model, view->step, focus.pair);
  else if (view->chapter == LL_LINES_SETUP && view->step == 2) ll_lines_pair_at(model, 1, focus.pair);
  else if (view->chapter == LL_LINES_SETUP && model->good.count > 0) focus.line = model->good.items[0];
  if (view->chapter == LL_LINES_FLIP) {
    focus.has_point = true;
    focus.point = model->has_point && ll_stars_have(stars, model->point) ? model->point : followed_star(stars);
  }
  return focus;
}

ll_focus ll_lines_pointed(const ll_lines_model *model, const ll_view *view) {
  const ll_camera *camera = &view->camera;
  const ll_line *rows = model->rows.items;
  ll_focus focus = {-1, {-1, -1}, false, ll_camera_nearest(camera, view->pointer)};
  if (!view->pointing || view->grip.kind || view->drawing || view->asking) return focus;
  focus.has_point = ll_stars_have(ll_lines_stars(model), focus.point) &&
                    ll_distance(ll_camera_spot(camera, focus.point.x, focus.point.y), view->pointer) <= view->reach;
  if (focus.has_point) return focus;

  int near[MOST_NEAR], count = 0, nearest_line = -1;
  double nearest = view->reach;
  for (size_t i = 0; i < model->good.count; i++) {
    if (ll_lines_hides(view, model->good.items[i])) continue;
    double distance = ll_line_distance(camera, rows[model->good.items[i]], view->pointer);
    if (distance <= view->reach && count < MOST_NEAR) near[count++] = model->good.items[i];
    if (distance > nearest) continue;
    nearest = distance;
    nearest_line = model->good.items[i];
  }
  nearest = view->reach;
  for (int i = 0; i < count; i++) {
    for (int j = i + 1; j < count; j++) {
      const ll_crossing crossing = ll_cross(rows[near[i]], rows[near[j]]);
      const double distance = crossing.d ? ll_distance(ll_crossing_spot(camera, crossing), view->pointer) : INFINITY;
      if (distance > nearest) continue;
      nearest = distance;
      bool star = ll_classify(crossing) == LL_ON_LATTICE;
      focus = (ll_focus){-1, {star ? -1 : near[i], star ? -1 : near[j]}, star, ll_crossing_point(crossing)};
    }
  }
  if (!focus.has_point && focus.pair[0] < 0) focus.line = nearest_line;
  return focus;
}
