#include "labs/carpet/fill_view.h"

#include <math.h>

#include "draw/axes.h"
#include "draw/font.h"

// A question offers these blocks, as A, B and C. The lesson's words know that B is right.
static const ll_point CHOICES[] = {{0, 1}, {1, 0}, {2, 0}};

static ll_area area_of(const ll_camera *camera, ll_point cell, int64_t size) {
  return ll_camera_area(camera, ll_block_around(cell, size));
}

ll_area ll_fill_tree_area(const ll_camera *camera) {
  return (ll_area){camera->width - fmin(camera->width * 0.37, ll_tick_size(camera) * 19), 0, camera->width,
                   camera->height};
}

ll_rect ll_fill_frame(const ll_carpet_figure *figure, const ll_camera *camera) {
  const ll_carpet *carpet = &figure->carpet;
  const double room = fmin(ll_fill_tree_area(camera).left, camera->height) - 40;
  const double part = fmax((double)figure->event.size / carpet->base, 1);
  int64_t shown = figure->event.size;
  while (shown < carpet->side && (shown == figure->event.size || room * part / (double)shown >= 12 * carpet->base))
    shown *= carpet->base;
  return ll_block_around(figure->event.corner, figure->painting ? shown : carpet->side);
}

// The only question about a call in the top row is which block it paints. Further down, the call itself is asked for.
static bool offers_blocks(const ll_fill_event *event) {
  return event->kind == LL_FILL_CALL && event->size > 1 && event->corner.y == 0;
}

int ll_fill_choice_at(const ll_carpet_figure *figure, ll_point cell) {
  const int64_t size = figure->event.size;
  for (int i = 0; offers_blocks(&figure->event) && i < LL_COUNT(CHOICES); i++)
    if (cell.x >= 0 && cell.y >= 0 && ll_same_point((ll_point){cell.x / size, cell.y / size}, CHOICES[i])) return i + 1;
  return 0;
}

// Each caller has yet to paint the rest of its row of blocks, and the rows below.
static void hide_unpainted(const ll_carpet_figure *figure, const ll_view *view, ll_scene *scene) {
  const ll_fill_event *event = &figure->event;
  const ll_camera *camera = &view->camera;
  const int64_t side = figure->carpet.side;
  for (int64_t size = event->size; size < side; size *= figure->carpet.base) {
    const ll_area own = area_of(camera, event->corner, size),
                  caller = area_of(camera, event->corner, size * figure->carpet.base);
    ll_draw_box(scene, (ll_area){own.right, own.top, caller.right, caller.bottom}, LL_SOLID(LL_PAPER));
    ll_draw_box(scene, (ll_area){caller.left, own.bottom, caller.right, caller.bottom}, LL_SOLID(LL_PAPER));
  }
  if (event->kind == LL_FILL_CALL)
    ll_draw_box(scene, area_of(camera, event->corner, event->size),
                LL_FAINT(LL_PAPER, event->size > 1 || view->asking ? 1 : 1 - view->phase));
  ll_draw_grid(scene, camera, ll_block_around(event->corner, side), camera->unit >= 5 ? 1 : side,
               LL_FAINT(LL_MUTED, 0.2));
}

static void label_block(ll_scene *scene, const ll_camera *camera, ll_point place, int64_t size, const char *text) {
  const ll_area area = area_of(camera, (ll_point){place.x * size, place.y * size}, size);
  ll_draw_frame(scene, area, 5, LL_SOLID(LL_PAPER));
  ll_draw_frame(scene, area, 2, LL_SOLID(LL_ACCENT));
  ll_try_label(scene, ll_middle(area), (ll_style){18, LL_ACCENT, 0, 0, false}, text);
}

// Outlines the carpet's smaller copies, and numbers them in the order in which they are painted. A single star has no
// room for a number.
static void number_copies(const ll_carpet *carpet, const ll_camera *camera, ll_scene *scene) {
  const int64_t size = carpet->side / carpet->base;
  for (int place = 0, number = 1; place < carpet->base * carpet->base; place++)
    if (!ll_fill_skips(carpet, place))
      label_block(scene, camera, (ll_point){place % carpet->base, place / carpet->base}, size,
                  LL_PHRASE(size > 1 ? "#" : "", number++).text);
}

void ll_fill_draw_progress(const ll_carpet_figure *figure, const ll_view *view, ll_scene *scene) {
  const ll_carpet *carpet = &figure->carpet;
  const ll_fill_event *event = &figure->event;
  const ll_camera *camera = &view->camera;
  if (figure->parted) number_copies(carpet, camera, scene);
  if (figure->painting) hide_unpainted(figure, view, scene);
  if (!figure->has_tree) return;
  // Each call on the stack has cut its block into smaller ones.
  for (int64_t size = LL_MAX(event->size, carpet->base);; size *= carpet->base) {
    if (size > event->size || (event->kind == LL_FILL_CALL && !view->asking))
      ll_draw_grid(scene, camera, ll_block_around(event->corner, size), size / carpet->base, LL_SOLID(LL_MUTED));
    if (size == carpet->side) break;
  }
  if (view->asking && offers_blocks(event)) {
    for (int i = 0; i < LL_COUNT(CHOICES); i++)
      label_block(scene, camera, CHOICES[i], event->size, LL_NTH(i, "A", "B", "C"));
    return;
  }
  const ll_area area = area_of(camera, event->corner, event->size);
  if (event->kind == LL_FILL_CALL && event->size > 1) ll_draw_box(scene, area, LL_FAINT(LL_ACCENT, 0.1));
  if (event->kind == LL_FILL_SKIP) ll_draw_dashed_frame(scene, area, 2.5, LL_SOLID(LL_ACCENT));
  else ll_draw_frame(scene, area, 2.5, LL_SOLID(LL_ACCENT));
}

// The tree is laid out in units of `em`, down from `y`, and each function moves that on.
typedef struct tree {
  double x, y, width, em;
  double gap; // the height of one set of branches
} tree;

static void draw_call(ll_scene *scene, tree *at, ll_point corner, int64_t size, ll_role role, bool returned,
                      bool asked) {
  const ll_area box = {at->x - at->width / 2, at->y, at->x + at->width / 2, at->y + at->em * 1.9};
  ll_phrase call = LL_PHRASE(asked ? "fill(?, ?, ?)" : "fill(#, #, #)", corner.y, corner.x, size);
  if (ll_font_width(call.text, at->em * 0.7) > at->width) call = (ll_phrase){"fill(…)"};
  const double em = fmin(at->em * 1.1, (at->width - 6) / ll_font_width(call.text, 1));
  if (returned) {
    ll_draw_dashed_frame(scene, box, 1, LL_SOLID(role));
  } else {
    ll_draw_box(scene, box, LL_FAINT(role, 0.1));
    ll_draw_frame(scene, box, role == LL_ACCENT ? 2 : 1, LL_SOLID(role));
  }
  ll_draw_label(scene, ll_middle(box), (ll_style){em, returned ? LL_MUTED : LL_TEXT, 0, 0, false}, call.text);
  at->y = box.bottom;
}

// Draws a branch and a small square for each call that a call makes. Those before `done` are filled, and the branch to
// `running` goes on to the next box. Both count the call's blocks in reading order, the skipped ones too.
static void draw_branches(ll_scene *scene, tree *at, const ll_carpet *carpet, int done, int running) {
  const int places = carpet->base * carpet->base;
  const double pitch = at->width / places, half = fmin(pitch * 0.36, at->em * 0.45), y = at->y + at->gap * 0.55;
  for (int place = 0; place < places; place++) {
    const ll_spot centre = {at->x + pitch * (place + 0.5 - places / 2.0), y};
    const bool runs = place == running;
    const ll_paint paint = runs ? LL_SOLID(LL_ACCENT) : place < done ? LL_SOLID(LL_INK) : LL_FAINT(LL_MUTED, 0.5);
    if (ll_fill_skips(carpet, place)) continue;
    ll_draw_segment(scene, (ll_spot){at->x, at->y}, (ll_spot){centre.x, y - half}, runs ? 2 : 1, paint);
    if (runs) ll_draw_segment(scene, centre, (ll_spot){centre.x, at->y + at->gap}, 2, paint);
    if (runs || place < done) ll_draw_box(scene, ll_around(centre, half), paint);
    else ll_draw_frame(scene, ll_around(centre, half - 0.5), 1, paint);
  }
  at->y += at->gap;
}

void ll_fill_draw_tree(const ll_carpet_figure *figure, const ll_view *view, ll_scene *scene) {
  const ll_carpet *carpet = &figure->carpet;
  const ll_fill_event *event = &figure->event;
  const ll_area area = ll_fill_tree_area(&view->camera);
  const double em = ll_tick_size(&view->camera), room = area.bottom - em * 6.2;
  // The layout leaves room for the deepest stack, so that it stays still. If that is too tall, the first calls go.
  const int most = (int)fmax(1, fmin(carpet->level, room / (em * 4)));
  tree at = {ll_middle(area).x, 0, area.right - area.left - em * 1.4, em,
             fmax(fmin(room / most - em * 1.9, em * 5), 8)};
  at.y = (room - most * (at.gap + em * 1.9)) / 2 + em * 3.6;
  int64_t size = event->size;
  for (int i = event->kind == LL_FILL_CALL && size > 1; i < most && size < carpet->side; i++) size *= carpet->base;
  ll_scene_raise(scene);
  ll_draw_box(scene, area, LL_SOLID(LL_PAPER));
  ll_draw_label(scene, (ll_spot){at.x, at.y - em * 1.2}, (ll_style){em, LL_MUTED, 0, 0, false},
                size < carpet->side ? "…" : "fill(top, left, size)");
  const bool returned = event->kind == LL_FILL_RETURN && !view->asking;
  const int all = carpet->base * carpet->base;
  for (; size > event->size; size /= carpet->base) {
    const bool last = size / carpet->base == event->size;
    const int place = ll_fill_place(carpet, event->corner, size / carpet->base);
    const bool runs = last && (returned || event->kind == LL_FILL_SKIP);
    draw_call(scene, &at, ll_fill_corner(event->corner, size), size, runs ? LL_ACCENT : LL_MUTED, false, false);
    draw_branches(scene, &at, carpet, figure->painting ? place + runs : all, last && returned ? -1 : place);
  }
  if (event->kind == LL_FILL_SKIP) return;
  draw_call(scene, &at, event->corner, size, returned ? LL_MUTED : LL_ACCENT, returned,
            view->asking && event->corner.y > 0);
  if (size > 1 && !returned) draw_branches(scene, &at, carpet, event->kind == LL_FILL_RETURN ? all : 0, -1);
}
