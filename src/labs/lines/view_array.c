#include "labs/lines/view_array.h"

#include <math.h>

#include "draw/axes.h"
#include "labs/lines/focus.h"
#include "labs/lines/shapes.h"

// These are the steps of the chapter LL_LINES_FLIP. Later chapters show the last.
enum { MOVE = 1, FLIP, ARRAY };

static int step_of(const ll_view *view) { return view->chapter == LL_LINES_FLIP ? (int)view->step : ARRAY; }

bool ll_lines_shows_array(const ll_view *view) { return step_of(view) == ARRAY; }

ll_rect ll_lines_array_rect(const ll_lines_model *model, const ll_view *view) {
  const ll_stars *stars = ll_lines_stars(model);
  const ll_extent box = ll_lines_measure(model);
  ll_rect rect = {0, 1 - box.rows, box.columns - 1, step_of(view) == FLIP ? box.rows - 1 : 0};
  // Where the box came from is shown too, if that leaves it large enough to see.
  if (step_of(view) == MOVE &&
      ll_max_abs(stars->low.x, stars->high.y) <= (ll_wide)LL_MAX(box.rows, box.columns) * 2 + 8)
    rect = (ll_rect){LL_MIN(0, stars->low.x), LL_MIN(rect.y1, stars->low.y), LL_MAX(rect.x2, stars->high.x),
                     LL_MAX(0, stars->high.y)};
  return rect;
}

static double flipped(double y, double axis, double part) { return y + (axis - y) * 2 * part; }

// Flips the shapes from `first` on about a level line. `part` runs from 0, as they are, to 1, mirrored.
static void flip_shapes(ll_scene *scene, size_t first, double axis, double part) {
  for (size_t index = first; index < scene->shapes.count; index++) {
    ll_shape *shape = &scene->shapes.items[index];
    if (shape->kind == LL_POLYGON) {
      // A star moves, and stays upright.
      ll_spot *corners = scene->corners.items + shape->polygon.corners.first;
      const size_t count = shape->polygon.corners.count;
      double middle = 0;
      for (size_t i = 0; i < count; i++) middle += corners[i].y / (double)count;
      for (size_t i = 0; i < count; i++) corners[i].y += flipped(middle, axis, part) - middle;
    } else if (shape->kind == LL_SEGMENT) {
      shape->segment.from.y = flipped(shape->segment.from.y, axis, part);
      shape->segment.to.y = flipped(shape->segment.to.y, axis, part);
    } else if (shape->kind == LL_BOX) {
      const double top = flipped(shape->box.top, axis, part), bottom = flipped(shape->box.bottom, axis, part);
      shape->box.top = fmin(top, bottom);
      shape->box.bottom = fmax(top, bottom);
    }
  }
}

static bool shows_stars(const ll_view *view) {
  return LL_SHOWS(view, LL_LINES_STARS) || LL_SHOWS(view, LL_LINES_ANSWER);
}

static void draw_moving_box(const ll_stars *stars, const ll_view *view, const ll_camera *camera, ll_scene *scene) {
  const ll_area box = ll_box_area(camera, stars);
  ll_draw_box(scene, box, LL_FAINT(LL_STAR, 0.09));
  ll_draw_frame(scene, box, 1.5, LL_SOLID(LL_STAR));
  if (shows_stars(view)) ll_lines_draw_stars(stars, camera, INT64_MIN, LL_SOLID(LL_STAR), scene);
}

static void draw_cells(const ll_lines_model *model, const ll_view *view, const ll_camera *camera, ll_scene *scene) {
  const ll_stars *stars = ll_lines_stars(model);
  const ll_extent size = ll_lines_measure(model);
  const ll_area box = ll_box_area(camera, stars);
  const bool filling = view->chapter == LL_LINES_ROWS && view->step <= size.rows + 1;
  const int64_t y = stars->high.y - (int64_t)view->step + 2, lowest = filling ? y + view->asking : INT64_MIN;
  // Rows count downward, and a cell starts half a step before its lattice point.
  ll_camera cells = view->camera;
  cells.anchor.y = -cells.anchor.y;
  cells.offset = (ll_spot){cells.offset.x + 0.5, 0.5 - cells.offset.y};
  cells.y_sign = 1;
  if (camera->unit >= 6) ll_draw_grid(scene, &cells, (ll_rect){0, 0, size.columns, size.rows}, 1, LL_SOLID(LL_GRID));
  if (filling && view->step > 1) {
    const double middle = ll_camera_y(camera, y), half = fmax(camera->unit / 2, 2);
    ll_draw_box(scene, (ll_area){box.left, middle - half, box.right, middle + half}, LL_FAINT(LL_ACCENT, 0.14));
    ll_try_label(scene, (ll_spot){box.right + 2, middle}, (ll_style){ll_label_size(scene), LL_ACCENT, 1, 0, false},
                 LL_PHRASE("y = #", y).text);
  }
  ll_draw_frame(scene, box, 1.5, LL_SOLID(LL_STAR));
  const bool as_text = view->chapter == LL_LINES_ROWS && LL_SHOWS(view, LL_LINES_ANSWER) && camera->unit >= 9;
  if (as_text) ll_lines_draw_characters(stars, camera, lowest, false, scene);
  else if (shows_stars(view)) ll_lines_draw_stars(stars, camera, lowest, LL_SOLID(LL_STAR), scene);
  ll_draw_rulers(scene, &cells,
                 (ll_rulers){{0, 0, size.columns - 1, size.rows - 1}, {box.left, box.top}, -1, 10, true});
  const double numbers = ll_tick_size(camera) + 10;
  ll_try_label(scene, (ll_spot){ll_middle(box).x, box.top - numbers},
               (ll_style){ll_label_size(scene), LL_TEXT, 0, -1, false},
               ll_label_word(view, LL_NAME(label, "column")).text);
  ll_try_label(scene, (ll_spot){box.left - numbers * 1.3, ll_middle(box).y},
               (ll_style){ll_label_size(scene), LL_TEXT, -1, 0, false},
               ll_label_word(view, LL_NAME(label, "row")).text);
}

void ll_lines_draw_array(const ll_lines_model *model, const ll_view *view, ll_scene *scene) {
  const ll_stars *stars = ll_lines_stars(model);
  const int step = step_of(view);
  // While the reader is asked for a star's row, the box waits to be flipped.
  const bool flipping = step == FLIP && !view->asking;
  ll_camera camera = view->camera;
  camera.anchor.x = (int64_t)ll_clamp((ll_wide)camera.anchor.x + stars->low.x, -INT64_MAX / 4 * 3, INT64_MAX / 4 * 3);
  camera.anchor.y = (int64_t)ll_clamp((ll_wide)camera.anchor.y + stars->high.y, -INT64_MAX / 4 * 3, INT64_MAX / 4 * 3);
  const ll_focus focus = ll_lines_focus(model, view);
  const int64_t column = focus.point.x - stars->low.x, row = stars->high.y - focus.point.y;
  ll_phrase label = LL_PHRASE("board[#][#]", row, column);

  if (step == ARRAY) {
    draw_cells(model, view, &camera, scene);
  } else {
    ll_lines_draw_plane(view, scene);
    ll_draw_dashed_frame(scene, ll_box_area(step == MOVE ? &view->camera : &camera, stars), 1, LL_SOLID(LL_MUTED));
    label = LL_PHRASE("(#, #)", column, flipping ? row : -row);
    if (step == MOVE) {
      // From far away the box enters at the frame's edge.
      const double across = (double)stars->low.x * camera.unit, up = (double)stars->high.y * camera.unit;
      const double remaining =
          (1 - view->phase) * fmin(1, (camera.width + camera.height) / (fabs(across) + fabs(up) + 1));
      ll_camera_pan(&camera, across * remaining, -up * remaining);
    }
    const size_t first = scene->shapes.count, taken = scene->taken.count;
    draw_moving_box(stars, view, &camera, scene);
    const double axis = ll_camera_y(&view->camera, 0);
    if (flipping && !scene->failed && fabs(axis - camera.height / 2) < camera.height) {
      flip_shapes(scene, first, axis, view->phase);
      scene->taken.count = taken;
    }
  }
  if (focus.has_point && (view->phase >= 1 || step == ARRAY)) {
    const ll_spot spot = ll_camera_spot(&view->camera, column, flipping ? row : -row);
    ll_draw_disc(scene, spot, ll_star_radius(&camera) + 5, 2, LL_SOLID(LL_ACCENT));
    ll_try_label_near(scene, spot, ll_star_radius(&camera) + 2, (ll_style){ll_label_size(scene), LL_ACCENT, 0, 0, true},
                      label.text);
  }
  if (step != ARRAY) ll_lines_draw_numbers(view, scene);
}
