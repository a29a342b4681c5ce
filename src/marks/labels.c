#include "marks/labels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "draw/font.h"

// Past this many marks, a label no longer steers clear of the others' shapes.
enum { FEW_MARKS = 200, SMALL_SIZE = 11 };

static const double PADDING = 3, LEADING = 1.25, WIDEST_EMS = 18, SHORTEST_LEADER = 7;

// A label that is more pixels than this from its mark may seem to belong to something else.
static const double FARTHEST = 50;

// A label broken into lines, each ending in a NUL. A character takes up to four bytes, and may end a line.
typedef struct block {
  char text[LL_MAX_LABEL * 5 + 1];
  int lines;
  double em, width, height;
} block;

typedef struct lab_label {
  size_t shape; // This is a position in the scene's shapes.
  ll_area area;
} lab_label;

typedef struct placed_label {
  const ll_mark *mark;
  const char *text;
  double em;
  ll_area area, target; // The target is the part of the mark that a leader points at.
} placed_label;

typedef struct layout {
  const ll_marks *marks;
  const ll_visible_part *visible_parts;
  ll_scene *scene;
  LL_LIST(ll_area) barred; // These are the cards, and the labels placed so far.
  LL_LIST(lab_label) lab_labels;
  LL_LIST(placed_label) placed;
  // Not every label fits near its mark, so a label may stand further off, and its leader may cross others.
  bool crowded;
  int y_sign;
  ll_spot side; // The label that is being placed prefers this direction from its mark, unless that is {0, 0}.
} layout;

typedef struct place {
  ll_area area;
  double cost;
} place;

// The next line ends at a newline, or else at the last space that fits, or else at the last character that does.
static ll_span take_line(ll_span *rest, double em, double room) {
  ll_span line = {rest->at, rest->at};
  const char *space = NULL;
  for (double width = 0; rest->at < rest->end; line.end = rest->at) {
    char character[5] = {0};
    ll_span_take(rest);
    memcpy(character, line.end, (size_t)(rest->at - line.end));
    if (*character == '\n') break;
    if (*character == ' ') space = line.end;
    width += ll_font_width(character, em);
    if (width <= room || line.end == line.at) continue;
    rest->at = space ? space + 1 : line.end;
    if (space) line.end = space;
    break;
  }
  return line;
}

static block block_of(const char *label, double em, double room) {
  block b = {.em = em};
  char *at = b.text;
  for (ll_span rest = ll_span_of(label); rest.at < rest.end; b.lines++) {
    const ll_span line = take_line(&rest, em, room);
    memcpy(at, line.at, ll_span_length(line));
    b.width = fmax(b.width, ll_font_width(at, em) + 2 * PADDING);
    at += ll_span_length(line) + 1;
  }
  b.height = em * (0.9 + LEADING * (b.lines - 1)) + 2 * PADDING;
  return b;
}

static ll_area area_at(const block *b, ll_spot centre) {
  return (ll_area){centre.x - b->width / 2, centre.y - b->height / 2, centre.x + b->width / 2,
                   centre.y + b->height / 2};
}

static ll_spot nearest_in(ll_area area, ll_spot spot) {
  return (ll_spot){fmax(area.left, fmin(spot.x, area.right)), fmax(area.top, fmin(spot.y, area.bottom))};
}

static ll_area area_of_label(const ll_scene *scene, size_t index) {
  const ll_shape *shape = &scene->shapes.items[index];
  const double em = shape->label.em, width = ll_font_width(scene->letters.items + shape->label.letters.first, em);
  const ll_spot origin = shape->label.origin;
  return ll_grown((ll_area){origin.x, origin.y - em * 0.81, origin.x + width, origin.y + em * 0.09}, PADDING - 1);
}

static bool crosses(const ll_visible_part *visible, ll_area area) {
  if (!visible->seen || visible->kind == LL_TEXT_MARK || !ll_areas_meet(ll_grown(visible->area, 1), area)) return false;
  ll_spot from = visible->from, to = visible->to;
  if (ll_is_straight(visible->kind)) return ll_clip_segment(area, &from, &to);
  return !ll_area_within(area, ll_grown(visible->area, PADDING));
}

// Keeps the place if it is the best so far. A unit of cost is about what it takes to stand 30 pixels further off.
static void consider(const layout *l, ll_area area, double cost, place *best) {
  const ll_scene *scene = l->scene;
  if (cost >= best->cost || !ll_area_within(area, ll_scene_area(scene))) return;
  for (size_t i = l->barred.count; i-- > 0;)
    if (ll_areas_meet(area, l->barred.items[i])) return;
  for (size_t i = 0; i < l->lab_labels.count && cost < best->cost; i++)
    cost += 2.5 * ll_areas_meet(area, l->lab_labels.items[i].area);
  // The lab has reserved its stars too.
  for (size_t i = 0; i < scene->taken.count && cost < best->cost; i++)
    cost += 2.5 * ll_areas_meet(ll_grown(area, -1), scene->taken.items[i]);
  for (size_t i = 0; l->marks->list.marks.count <= FEW_MARKS && i < l->marks->list.marks.count; i++)
    cost += 2 * crosses(&l->visible_parts[i], area);
  if (cost < best->cost) *best = (place){area, cost};
}

// Whether a leader between the two spots would run through a card or another label.
static bool is_barred(const layout *l, ll_spot near, ll_spot foot) {
  for (size_t i = 0; i < l->barred.count; i++) {
    ll_spot from = near, to = foot;
    if (ll_clip_segment(l->barred.items[i], &from, &to)) return true;
  }
  return false;
}

// Tries the label against the sides and corners of `beside`, as near `target` as each allows.
static void consider_beside(const layout *l, const block *b, ll_area target, ll_area beside, int way, place *best) {
  static const ll_spot ways[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}};
  const ll_spot out = ways[way % 8], middle = ll_middle(target);
  const double tuck = way % 8 >= 4 ? 2 : 0;
  ll_spot centre = middle;
  if (out.x != 0) centre.x = (out.x > 0 ? beside.right : beside.left) + out.x * (b->width / 2 - tuck);
  else centre.x = fmax(b->width / 2, fmin(centre.x, l->scene->width - b->width / 2 - 0.01));
  if (out.y != 0) centre.y = (out.y > 0 ? beside.bottom : beside.top) + out.y * (b->height / 2 - tuck);
  const ll_area area = area_at(b, centre);
  const ll_spot near = nearest_in(area, middle);
  // Beside a strip of ink there is clear paper, which is worth a short leader. The paper above is the ruler's.
  const bool strip = ll_marks_clipping(l->marks) && l->y_sign > 0;
  const double clutter = ll_areas_meet(area, l->scene->clip) ? 1.6 : area.bottom <= l->scene->clip.top;
  const ll_spot foot = nearest_in(target, near);
  const double distance = ll_distance(near, foot);
  if (!l->crowded && (distance > FARTHEST || (distance >= SHORTEST_LEADER && is_barred(l, near, foot)))) return;
  const bool wrong_side = out.x * l->side.x + out.y * l->side.y < 0;
  consider(l, area, 0.1 + way * 0.01 + distance / 30 + strip * clutter + wrong_side, best);
}

static place place_outside(const layout *l, const block *b, const ll_visible_part *visible, ll_area target) {
  static const double gaps[] = {3, 16, 34, 58};
  // A point's name stands at its upper right, and a box's above it.
  const int first = visible->kind == LL_POINT_MARK ? 4 : 0;
  place best = {.cost = INFINITY};
  // The third ring is only for a label that finds no place in the first two, and the fourth for a crowded figure.
  for (int ring = 0; ring < (l->crowded ? LL_COUNT(gaps) : best.cost < INFINITY ? 2 : 3); ring++) {
    for (int way = first; way < first + 8; way++)
      consider_beside(l, b, target, ll_grown(target, gaps[ring] - (first ? 1 : 0)), way, &best);
    for (int way = 0; way < 4 && ll_marks_clipping(l->marks); way++)
      consider_beside(l, b, target, ll_grown(l->scene->clip, 6 + ring * (b->height + 1)), way, &best);
  }
  return best;
}

static void evict(layout *l, ll_area area) {
  ll_shape *shapes = l->scene->shapes.items;
  for (size_t i = 0; i < l->lab_labels.count; i++) {
    const size_t index = l->lab_labels.items[i].shape;
    const ll_area other = l->lab_labels.items[i].area;
    if (!ll_areas_meet(area, other)) continue;
    shapes[index].paint = LL_FAINT(LL_PAPER, 0);
    ll_shape *plate = &shapes[index - (index > 0)];
    if (plate->kind == LL_BOX && ll_area_within(plate->box, ll_grown(other, 0.5))) plate->paint = LL_FAINT(LL_PAPER, 0);
  }
}

static void draw_block(ll_scene *scene, const block *b, ll_area area, ll_role role) {
  ll_draw_box(scene, ll_grown(area, -1), LL_FAINT(LL_PAPER, 0.92));
  const char *line = b->text;
  for (int i = 0; i < b->lines; i++, line += strlen(line) + 1)
    ll_draw_label(scene, (ll_spot){ll_middle(area).x, area.top + i * b->em * LEADING},
                  (ll_style){b->em, role, 0, 1, false}, line);
}

static void draw_leader(ll_scene *scene, ll_area area, ll_area target, ll_role role) {
  const ll_spot from = nearest_in(area, ll_middle(target)), to = nearest_in(target, from);
  if (ll_distance(from, to) < SHORTEST_LEADER) return;
  ll_draw_segment(scene, from, to, 3, LL_FAINT(LL_PAPER, 0.9));
  ll_draw_segment(scene, from, to, 1, LL_SOLID(role));
}

// A text stands on its point, over whatever the lab has there. It moves only as far as it must to be in the frame.
static void consider_centred(const layout *l, const block *b, ll_spot spot, place *best) {
  const ll_area centres = {b->width / 2 + 1, b->height / 2 + 1, l->scene->width - b->width / 2 - 1,
                           l->scene->height - b->height / 2 - 1};
  consider(l, area_at(b, nearest_in(centres, spot)), -INFINITY, best);
}

static double widest_line(const ll_scene *scene) { return fmin(ll_label_size(scene) * WIDEST_EMS, scene->width * 0.7); }

static void place_label(layout *l, const ll_mark *mark, const ll_visible_part *visible, const char *label) {
  ll_scene *scene = l->scene;
  const double em = ll_label_size(scene), room = widest_line(scene);
  ll_area target = ll_shared_area(visible->area, ll_scene_area(scene));
  if (ll_is_straight(visible->kind)) {
    ll_spot from = visible->from, to = visible->to;
    if (!ll_clip_segment(ll_scene_area(scene), &from, &to)) return;
    target = ll_around(ll_between(from, to, 0.5), 1);
  }
  if (target.left >= target.right || target.top >= target.bottom) return;
  // A segment's label stands on its left, as seen from its first point, so that an author can choose the side.
  l->side = mark->kind == LL_SEGMENT_MARK ? (ll_spot){visible->to.y - visible->from.y, visible->from.x - visible->to.x}
                                          : (ll_spot){0};
  block b = block_of(label, em, room);
  place best = place_outside(l, &b, visible, target);
  if (mark->kind == LL_TEXT_MARK) consider_centred(l, &b, ll_middle(target), &best);
  for (int small = 0; small < 2 && (visible->kind == LL_CELL_MARK || visible->kind == LL_BOX_MARK); small++) {
    const block inner = block_of(label, small ? SMALL_SIZE : em, room);
    const ll_area area = area_at(&inner, ll_middle(target));
    const double cost = best.cost;
    if (ll_area_within(area, target)) consider(l, area, small * 0.05, &best);
    if (best.cost < cost) b = inner;
  }
  if (best.cost == INFINITY) {
    if (scene->unplaced_count++ == 0) scene->first_unplaced = label;
    return;
  }
  scene->failed |= !LL_PUSH(&l->barred, best.area);
  scene->failed |= !LL_PUSH(&l->placed, ((placed_label){mark, label, b.em, best.area, target}));
}

static void draw_placed(layout *l, const placed_label *label) {
  const block b = block_of(label->text, label->em, widest_line(l->scene));
  const ll_role role = ll_mark_role(label->mark);
  evict(l, label->area);
  if (label->mark->kind != LL_TEXT_MARK) draw_leader(l->scene, label->area, label->target, role);
  draw_block(l->scene, &b, label->area, role);
}

// Texts go first, since the author has chosen their places. Unless the layout is crowded, one failure ends it.
static void place_labels(layout *l) {
  const ll_marks *marks = l->marks;
  for (int texts = 1; texts >= 0; texts--) {
    for (size_t i = 0; i < marks->list.marks.count && (l->crowded || l->scene->unplaced_count == 0); i++) {
      const ll_mark *mark = &marks->list.marks.items[i];
      if (!l->visible_parts[i].seen || (mark->kind == LL_TEXT_MARK) != texts) continue;
      const char *label = ll_mark_label(&marks->list, mark);
      // An author must be able to see a text that has no words yet.
      if (*label || (texts && marks->tool != LL_NO_TOOL))
        place_label(l, mark, &l->visible_parts[i], *label ? label : "…");
    }
  }
}

void ll_draw_mark_labels(const ll_marks *marks, const ll_visible_part *visible_parts, const ll_view *view,
                         ll_scene *scene) {
  layout l = {.marks = marks, .visible_parts = visible_parts, .scene = scene, .y_sign = view->camera.y_sign};
  for (size_t i = 0; i < scene->shapes.count; i++) {
    const ll_shape *shape = &scene->shapes.items[i];
    const bool card =
        shape->kind == LL_BOX && ll_paint_role(shape->paint) == LL_PAPER && ll_paint_opacity(shape->paint) == 1;
    if (shape->raised && card) scene->failed |= !LL_PUSH(&l.barred, shape->box);
    if (shape->raised && shape->kind == LL_LABEL)
      scene->failed |= !LL_PUSH(&l.lab_labels, ((lab_label){i, area_of_label(scene, i)}));
  }
  const size_t cards = l.barred.count;
  place_labels(&l);
  // Links rely on the crowded layout to show their labels, so it must never offer fewer places than it does now.
  if (scene->unplaced_count > 0) {
    l.crowded = true;
    l.barred.count = cards;
    l.placed.count = 0;
    scene->unplaced_count = 0;
    place_labels(&l);
  }
  for (size_t i = 0; i < l.placed.count; i++) draw_placed(&l, &l.placed.items[i]);
  size_t kept = 0;
  for (size_t i = 0; i < scene->shapes.count; i++)
    if (ll_paint_opacity(scene->shapes.items[i].paint) > 0) scene->shapes.items[kept++] = scene->shapes.items[i];
  scene->shapes.count = kept;
  free(l.barred.items);
  free(l.placed.items);
  free(l.lab_labels.items);
}
