#include "labs/lines/frame.h"

#include <math.h>

#include "labs/lines/focus.h"
#include "labs/lines/view_array.h"

enum { FRAMED_LINES = 8 };

static void include(ll_rect *rect, bool *any, ll_point point) {
  if (!*any) *rect = (ll_rect){point.x, point.y, point.x, point.y};
  *rect = (ll_rect){LL_MIN(rect->x1, point.x), LL_MIN(rect->y1, point.y), LL_MAX(rect->x2, point.x),
                    LL_MAX(rect->y2, point.y)};
  *any = true;
}

// With no star to show: where the first few lines cross, or else where they pass closest to the origin.
static void include_lines(const ll_lines_model *model, ll_rect *rect, bool *any) {
  const size_t count = LL_MIN(model->good.count, FRAMED_LINES);
  for (size_t i = 1; i < count; i++) {
    ll_crossing crossing =
        ll_cross(model->rows.items[model->good.items[i - 1]], model->rows.items[model->good.items[i]]);
    if (crossing.d) include(rect, any, ll_crossing_point(crossing));
  }
  for (size_t i = 0, parallel = *any ? 0 : count; i < parallel; i++) {
    const ll_line line = model->rows.items[model->good.items[i]];
    include(rect, any, ll_crossing_point(ll_cross(line, (ll_line){line.b, -line.a, 0})));
  }
}

static void pad(ll_wide *low, ll_wide *high, ll_wide least) {
  const ll_wide extra = LL_MAX((least - (*high - *low) + 1) / 2, 1);
  *low -= extra;
  *high += extra;
}

ll_framing ll_lines_frame(const void *context, const ll_view *view) {
  const ll_lines_model *model = context;
  const ll_stars *stars = ll_lines_stars(model);
  const ll_focus focus = ll_lines_focus(model, view);
  ll_rect rect = {stars->low.x, stars->low.y, stars->high.x, stars->high.y};
  bool any = stars->points.count > 0;
  if (view->chapter >= LL_LINES_FLIP) {
    rect = ll_lines_array_rect(model, view);
  } else {
    const ll_crossing crossing = focus.pair[0] < 0 ? (ll_crossing){0} : ll_lines_cross(model, focus.pair);
    if (crossing.d) {
      // In a huge box a crossing could not be told from a lattice point, so it gets the frame to itself.
      any &= LL_MAX(rect.x2 - rect.x1, rect.y2 - rect.y1) < 60 || view->chapter < 0;
      include(&rect, &any, ll_crossing_point(crossing));
    }
    if (focus.has_point) include(&rect, &any, focus.point);
    if (!any) include_lines(model, &rect, &any);
  }
  pad(&rect.x1, &rect.x2, 6);
  pad(&rect.y1, &rect.y2, 6);
  const double margin =
      fmin(view->camera.width, view->camera.height) * 0.05 + (view->chapter >= LL_LINES_FLIP ? 16 : 6);
  return (ll_framing){rect, {margin, margin, margin, margin}, {0, 0}};
}
