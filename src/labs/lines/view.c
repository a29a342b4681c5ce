#include "labs/lines/view.h"

#include <math.h>
#include <string.h>

#include "draw/font.h"
#include "labs/lines/equation.h"
#include "labs/lines/focus.h"
#include "labs/lines/pointer.h"
#include "labs/lines/shapes.h"
#include "labs/lines/view_array.h"

enum { LABELLED_LINES = 8, MOST_LABELLED_LINES = 40, PIXELS_PER_LABEL = 12000, LABEL_GAP = 2 };

// Up to this many lines, every crossing is worked out for each picture.
enum { FEW_LINES = 100 };

static ll_role colour_of(const ll_view *view, int row) {
  const ll_row_style *style = ll_lines_style(view, row);
  return style ? style->role : (ll_role)(LL_SERIES + row % LL_SERIES_COUNT);
}

// NULL unless the row has a name.
static const ll_row_style *named_style(const ll_view *view, int row) {
  const ll_row_style *style = ll_lines_style(view, row);
  return style && *style->name ? style : NULL;
}

static bool involves(const ll_lines_model *model, ll_focus focus, int row) {
  return row == focus.line || row == focus.pair[0] || row == focus.pair[1] ||
         (focus.has_point && ll_line_at(model->rows.items[row], focus.point) == 0);
}

// The walkthrough's first step shows which crossings are stars.
static bool shows_lattice(const ll_view *view) { return view->chapter == LL_LINES_GOAL && view->step == 1; }

static void draw_line(ll_scene *scene, const ll_camera *camera, ll_line line, double width, ll_paint paint) {
  ll_spot from, to;
  if (ll_line_ends(camera, line, &from, &to)) ll_draw_segment(scene, from, to, width, paint);
}

static void draw_lines(const ll_lines_model *model, const ll_view *view, int count, ll_scene *scene) {
  const ll_focus focus = ll_lines_focus(model, view), pointed = ll_lines_pointed(model, view);
  const bool dimmed = (view->chapter >= 0 && !shows_lattice(view)) || focus.pair[0] >= 0;
  // The more lines, the lighter each, so that the stars still stand out.
  const double width = count <= 30 ? 1.75 : 1, opacity = fmax(0.12, fmin(1, sqrt(36.0 / count))) * (dimmed ? 0.25 : 1);
  for (int i = 0; i < count; i++) {
    const int row = model->good.items[i];
    if (ll_lines_hides(view, row)) continue;
    draw_line(scene, &view->camera, model->rows.items[row], width, LL_FAINT(colour_of(view, row), opacity));
  }
  scene->pannable = scene->shapes.count;
  for (int i = 0, drawn = 0; i < count && drawn < 24; i++) {
    const int row = model->good.items[i];
    if (ll_lines_hides(view, row) || (!involves(model, focus, row) && !involves(model, pointed, row))) continue;
    draw_line(scene, &view->camera, model->rows.items[row], 3, LL_SOLID(colour_of(view, row)));
    drawn++;
  }
}

// Draws each crossing among the first `count` lines, up to pair number `last`.
static void draw_crossings(const ll_lines_model *model, const ll_view *view, int count, ll_wide last, bool with_stars,
                           ll_scene *scene) {
  const ll_camera *camera = &view->camera;
  for (int i = 0; i < count; i++) {
    for (int j = i + 1; j < count && last-- > 0; j++) {
      const ll_crossing crossing =
          ll_cross(model->rows.items[model->good.items[i]], model->rows.items[model->good.items[j]]);
      if (crossing.d == 0) continue;
      const ll_spot spot = ll_crossing_spot(camera, crossing);
      if (ll_classify(crossing) == LL_ON_LATTICE) {
        if (with_stars) ll_lines_draw_star(scene, spot, ll_star_radius(camera), LL_SOLID(LL_STAR));
      } else if (LL_SHOWS(view, LL_LINES_CROSSINGS) && !ll_lines_hides(view, model->good.items[i]) &&
                 !ll_lines_hides(view, model->good.items[j])) {
        ll_draw_hollow(scene, spot, count <= 12 ? 4 : 2.2, count <= 12 ? 1.4 : 0.8, LL_SOLID(LL_MUTED));
        if (count <= LABELLED_LINES) ll_reserve(scene, ll_around(spot, 4));
      }
    }
  }
}

static void draw_bounds(const ll_stars *stars, const ll_view *view, ll_scene *scene) {
  const ll_area at = ll_camera_area(&view->camera, (ll_rect){stars->low.x, stars->low.y, stars->high.x, stars->high.y});
  const bool of_x = view->step != 2;
  for (int i = 0; i < 2; i++) {
    const double x = i ? at.right : at.left, y = i ? at.top : at.bottom;
    const ll_point bound = i ? stars->high : stars->low;
    const ll_spot from = of_x ? (ll_spot){x, 0} : (ll_spot){0, y};
    ll_draw_dashes(scene, from, of_x ? (ll_spot){x, scene->height} : (ll_spot){scene->width, y}, 2,
                   LL_SOLID(LL_ACCENT));
    const char *const names[] = {"yMin = #", "yMax = #", "xMin = #", "xMax = #"};
    const ll_phrase label = LL_PHRASE(names[of_x * 2 + i], of_x ? bound.x : bound.y);
    // Each label stands at an edge of the frame, away from the stars, and outside the bound if there is room.
    for (int side = i == of_x ? 1 : -1, tries = 0; tries < 2; side = -side, tries++) {
      const double clear = side * ll_star_radius(&view->camera);
      const ll_spot spot = of_x ? (ll_spot){x, scene->height - 2} : (ll_spot){scene->width - 2, y + clear};
      const ll_style style = {ll_label_size(scene), LL_ACCENT, of_x ? side : -1, of_x ? -1 : side, true};
      if (ll_try_label(scene, spot, style, label.text)) break;
    }
  }
}

static void draw_focus(const ll_lines_model *model, const ll_view *view, ll_focus focus, ll_scene *scene) {
  ll_crossing crossing = {focus.has_point, focus.point.x, focus.point.y};
  if (focus.pair[0] >= 0) crossing = ll_lines_cross(model, focus.pair);
  if (crossing.d == 0) return;
  const ll_spot spot = ll_crossing_spot(&view->camera, crossing);
  const bool unknown = view->asking || view->chapter == LL_LINES_SETUP;
  const bool ringed = unknown || ll_classify(crossing) == LL_ON_LATTICE;
  const double radius = ringed ? ll_star_radius(&view->camera) + 5 : 6;
  if (ringed) ll_draw_disc(scene, spot, radius, 2, LL_SOLID(LL_ACCENT));
  else ll_draw_hollow(scene, spot, radius, 2, LL_SOLID(LL_ACCENT));
  ll_try_label_near(scene, spot, radius * 0.8, (ll_style){ll_label_size(scene), LL_ACCENT, 0, 0, true},
                    unknown ? "?" : ll_crossing_label(crossing).text);
  ll_reserve(scene, ll_around(spot, radius));
}

static bool is_clear_of_lines(const ll_lines_model *model, const ll_view *view, ll_area area) {
  for (size_t i = 0; i < model->good.count && i < MOST_LABELLED_LINES; i++) {
    ll_spot from, to;
    if (!ll_lines_hides(view, model->good.items[i]) &&
        ll_line_ends(&view->camera, model->rows.items[model->good.items[i]], &from, &to) &&
        ll_clip_segment(ll_grown(area, -1), &from, &to))
      return false;
  }
  return true;
}

// Puts the label beside the line, as near an end as there is room. It covers other lines only if no place is clear.
static bool label_line(const ll_lines_model *model, const ll_view *view, int row, const char *text, double gap,
                       ll_scene *scene) {
  enum { PLACES = 64 };
  ll_spot from, to;
  if (!ll_line_ends(&view->camera, model->rows.items[row], &from, &to)) return false;
  // Each place is tried on both sides of the line and from both ends. The second pass may cover other lines.
  const int falls = (to.x - from.x) * (to.y - from.y) > 0 ? 1 : -1;
  for (int i = 0; i < 2 * PLACES; i++) {
    const int side = i % 2 ? -1 : 1, rank = i % PLACES / 4;
    const double part = 0.04 + 0.03 * rank;
    const ll_style style = {ll_label_size(scene), colour_of(view, row), side * falls, -side, true};
    ll_spot spot = ll_between(from, to, i / 2 % 2 ? part : 1 - part);
    spot = (ll_spot){spot.x + style.across * 2, spot.y + style.down * gap};
    if ((i >= PLACES || is_clear_of_lines(model, view, ll_label_area(spot, style, text))) &&
        ll_try_label(scene, spot, style, text))
      return true;
  }
  return false;
}

// Where there is no room for its equation the name still shows, if need be beyond the stars on its line.
static void name_line(const ll_lines_model *model, const ll_view *view, int row, bool in_full, ll_scene *scene) {
  const ll_row_style *style = named_style(view, row);
  if (in_full && label_line(model, view, row, style->caption, LABEL_GAP, scene)) return;
  if (label_line(model, view, row, style->name, LABEL_GAP, scene)) return;
  label_line(model, view, row, style->name, ll_star_radius(&view->camera) + 2 * LABEL_GAP, scene);
}

// The walkthrough's sentences call a line by its number, so there its label starts with that.
static ll_phrase plain_label(const ll_lines_model *model, const ll_view *view, int row) {
  ll_phrase label = LL_PHRASE(view->chapter < 0 ? "" : "(#) ", row + 1);
  const size_t used = strlen(label.text), room = sizeof label.text - used;
  const char *equation = ll_lines_row_equation(model, row);
  // An equation this long would not fit in the picture either.
  if (strlen(equation) < room) memcpy(label.text + used, equation, strlen(equation) + 1);
  return label;
}

// Names are placed first, so that they get the best places.
static void draw_labels(const ll_lines_model *model, const ll_view *view, int count, ll_scene *scene) {
  const ll_focus focus = ll_lines_focus(model, view);
  const double room = fmin(scene->width * scene->height / PIXELS_PER_LABEL, LABELLED_LINES);
  const bool all = view->chapter < 0 && count <= (view->layers_chosen ? MOST_LABELLED_LINES : room);
  for (int naming = 1, names = 0; naming >= 0; naming--) {
    for (int i = 0; i < count; i++) {
      const int row = model->good.items[i];
      if (ll_lines_hides(view, row) || (named_style(view, row) != NULL) != naming) continue;
      const bool in_full = all || row == focus.line || row == focus.pair[0] || row == focus.pair[1];
      if (naming && (in_full || names++ < MOST_LABELLED_LINES)) name_line(model, view, row, in_full, scene);
      else if (in_full) label_line(model, view, row, plain_label(model, view, row).text, LABEL_GAP, scene);
    }
  }
}

static void draw_handles(const ll_lines_model *model, const ll_view *view, ll_scene *scene) {
  ll_point handles[2];
  ll_line line;
  if (!ll_lines_handles(model, view, handles)) {
    if (!view->drawing || !view->pointing) return;
    handles[0] = handles[1] = ll_camera_nearest(&view->camera, view->pointer);
  }
  ll_spot rings[2];
  for (int i = 0; i < 2; i++) rings[i] = ll_camera_spot(&view->camera, handles[i].x, handles[i].y);
  if (view->grip.kind && ll_lines_drag_passes_limit(view))
    ll_draw_dashes(scene, rings[0], rings[1], 2, LL_SOLID(LL_MUTED));
  else if (view->grip.kind == LL_GRIP_PENCIL && ll_line_through(handles[0], handles[1], &line))
    draw_line(scene, &view->camera, line, 2, LL_SOLID(LL_ACCENT));
  // A ring often stands on a star, which must show through it.
  for (int i = 0; i < 2; i++) {
    ll_draw_disc(scene, rings[i], 11, 5, LL_SOLID(LL_PAPER));
    ll_draw_disc(scene, rings[i], 10, 3, LL_SOLID(LL_ACCENT));
  }
}

void ll_lines_draw(const void *context, const ll_view *view, ll_scene *scene) {
  const ll_lines_model *model = context;
  if (ll_lines_moves_box(view)) {
    ll_lines_draw_array(model, view, scene);
    return;
  }
  const ll_stars *stars = ll_lines_stars(model);
  const ll_camera *camera = &view->camera;
  const int all = (int)model->good.count, stages = ll_lines_stages(model);
  const bool building = view->stage > 0 && view->stage < stages, bounding = view->chapter == LL_LINES_BOUNDS;
  const int count = building ? all * view->stage / (stages - 1) : all;
  const bool pairing = view->chapter == LL_LINES_SETUP || view->chapter == LL_LINES_PAIRS,
             partial = building || pairing;
  const bool planning = view->chapter == LL_LINES_GOAL && view->step == 2;
  const bool sizing = bounding && view->step == 3 && !view->asking;
  const bool boxed = stars->points.count > 0 &&
                     (planning || sizing || (view->chapter < 0 && !building && LL_SHOWS(view, LL_LINES_BOX)));
  const bool as_text = planning && LL_SHOWS(view, LL_LINES_ANSWER) && camera->unit >= 9;
  const bool whole_plane = LL_SHOWS(view, LL_LINES_PLANE) && !partial && !sizing && camera->unit >= 9;
  const ll_area box = ll_box_area(camera, stars);

  if (boxed) ll_draw_box(scene, box, LL_FAINT(LL_STAR, 0.06));
  ll_lines_draw_plane(view, scene);
  if (LL_SHOWS(view, LL_LINES_LINES)) draw_lines(model, view, count, scene);
  if (boxed) ll_draw_dashed_frame(scene, box, 1.5, LL_SOLID(LL_STAR));
  const ll_wide last_pair = !pairing ? INT32_MAX : view->chapter == LL_LINES_PAIRS ? view->step - view->asking : 0;
  if (count <= FEW_LINES && !bounding && !planning) draw_crossings(model, view, count, last_pair, partial, scene);
  // The box's dots let the reader count its columns and rows.
  if (sizing) ll_lines_draw_characters(stars, camera, INT64_MAX, false, scene);
  if (LL_SHOWS(view, LL_LINES_STARS) && (!partial || count > FEW_LINES) && !as_text && !whole_plane &&
      !(pairing && view->asking))
    ll_lines_draw_stars(stars, camera, INT64_MIN, LL_FAINT(LL_STAR, partial ? 0.35 : 1), scene);
  if (as_text || whole_plane || (LL_SHOWS(view, LL_LINES_CHARACTERS) && !partial))
    ll_lines_draw_characters(stars, camera, INT64_MIN, whole_plane, scene);
  if (bounding && !boxed && stars->points.count > 0) draw_bounds(stars, view, scene);

  // The first two pairs' crossings show their coordinates, as samples.
  for (int k = 1; shows_lattice(view) && k <= 2 && k < count; k++)
    draw_focus(model, view, (ll_focus){.pair = {model->good.items[0], model->good.items[k]}}, scene);
  draw_focus(model, view, ll_lines_focus(model, view), scene);
  const ll_focus pointed = ll_lines_pointed(model, view);
  if (!(pointed.has_point && model->has_point && ll_same_point(pointed.point, model->point)) &&
      (pointed.pair[0] != model->pair[0] || pointed.pair[1] != model->pair[1] || pointed.has_point))
    draw_focus(model, view, pointed, scene);
  if (boxed && !planning && LL_SHOWS(view, LL_LINES_ANSWER)) {
    const ll_extent size = ll_lines_measure(model);
    ll_try_label(scene, (ll_spot){box.left - 2, box.top - 1}, (ll_style){ll_label_size(scene), LL_TEXT, 1, -1, true},
                 LL_PHRASE("# × #", size.columns, size.rows).text);
  }
  if (!as_text) ll_lines_draw_numbers(view, scene);
  if (LL_SHOWS(view, LL_LINES_LABELS) && LL_SHOWS(view, LL_LINES_LINES)) draw_labels(model, view, count, scene);
  draw_handles(model, view, scene);
}

enum { FRAMED_LINES = 8 };

static void include(ll_rect *rect, bool *any, ll_point point) {
  const ll_rect alone = ll_rect_between(point, point);
  *rect = *any ? ll_rect_union(*rect, alone) : alone;
  *any = true;
}

// With no star, the frame takes in the crossings of the first few lines, or else their points nearest the origin.
static void include_lines(const ll_lines_model *model, ll_rect *rect, bool *any) {
  const size_t count = LL_MIN(model->good.count, FRAMED_LINES);
  for (size_t i = 1; i < count; i++) {
    ll_crossing crossing =
        ll_cross(model->rows.items[model->good.items[i - 1]], model->rows.items[model->good.items[i]]);
    if (crossing.d) include(rect, any, ll_crossing_point(crossing));
  }
  if (*any) return;
  for (size_t i = 0; i < count; i++) {
    const ll_line line = model->rows.items[model->good.items[i]];
    include(rect, any, ll_crossing_point(ll_cross(line, (ll_line){line.b, -line.a, 0})));
  }
}

// Widens a range at both ends, by at least 1, so that it is at least `least` long.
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
  if (ll_lines_moves_box(view)) {
    rect = ll_lines_array_rect(model, view);
  } else {
    const ll_crossing crossing = focus.pair[0] < 0 ? (ll_crossing){0} : ll_lines_cross(model, focus.pair);
    if (crossing.d) {
      // In a huge box a crossing could not be told from a lattice point, so it gets the frame to itself.
      any &= ll_longer_side(rect) < 60 || view->chapter < 0;
      include(&rect, &any, ll_crossing_point(crossing));
    }
    if (focus.has_point) include(&rect, &any, focus.point);
    if (!any) include_lines(model, &rect, &any);
  }
  pad(&rect.x1, &rect.x2, 6);
  pad(&rect.y1, &rect.y2, 6);
  const double margin = fmin(view->camera.width, view->camera.height) * 0.05 + 6;
  // The array has its row and column numbers, and their titles, to its left and above it.
  if (ll_lines_moves_box(view) && ll_lines_shows_array(view))
    return (ll_framing){rect, {margin + 24, margin + 22, margin + 24, 0}, {0, 0}};
  return (ll_framing){rect, {margin, margin, margin, margin}, {0, 0}};
}
