// The lines as an exercise: the reader marks the stars.
#include "labs/exercise.h"
#include "base/random.h"
#include "labs/lines/crossing.h"
#include "labs/lines/equation.h"
#include "labs/lines/model.h"
#include "labs/lines/shapes.h"
#include "labs/lines/view.h"
#include "labs/state.h"

// Every crossing is within REACH of the origin, along both axes.
enum { LINES = 4, PAIRS = LINES * (LINES - 1) / 2, REACH = 5 };

static ll_line random_line(ll_random *random) {
  static const ll_point normals[] = {{1, 0},  {0, 1}, {1, 1},  {1, -1}, {1, 2},  {1, -2}, {2, 1},
                                     {2, -1}, {1, 3}, {1, -3}, {3, 1},  {3, -1}, {2, 3},  {3, -2}};
  const ll_point normal = normals[ll_random_in(random, 0, LL_COUNT(normals) - 1)];
  const int64_t x = ll_random_in(random, -4, 4), y = ll_random_in(random, -4, 4);
  return (ll_line){normal.x, normal.y, -(normal.x * x + normal.y * y)};
}

// Whether top / bottom is at least a third from any integer.
static bool is_plainly_fraction(int64_t top, int64_t bottom) {
  const ll_wide rest = ll_abs(top % bottom);
  return 3 * LL_MIN(rest, ll_abs(bottom) - rest) >= ll_abs(bottom);
}

// The lines cross in sight, at an angle whose sine is above 0.4, and either on the lattice or plainly off it.
static bool is_plain(ll_line p, ll_line q, ll_crossing at) {
  return ll_max_abs(at.x, at.y) <= REACH * ll_abs(at.d) &&
         6 * at.d * at.d >= (p.a * p.a + p.b * p.b) * (q.a * q.a + q.b * q.b) &&
         (ll_classify(at) == LL_ON_LATTICE || is_plainly_fraction(at.x, at.d) || is_plainly_fraction(at.y, at.d));
}

// Whether two crossings are at least 1 apart along an axis.
static bool are_apart(ll_crossing p, ll_crossing q) {
  return ll_max_abs(p.x * q.d - q.x * p.d, p.y * q.d - q.y * p.d) >= ll_abs((ll_wide)p.d * q.d);
}

// A fair exercise has three or four stars, and at least two crossings off the lattice to tempt the reader.
static bool is_fair(const ll_line *lines) {
  ll_crossing crossings[PAIRS];
  int count = 0, stars = 0;
  for (int i = 0; i < LINES; i++) {
    for (int j = i + 1; j < LINES; j++) {
      const ll_crossing crossing = ll_cross(lines[i], lines[j]);
      if (ll_classify(crossing) == LL_PARALLEL) continue;
      if (crossing.d == 0 || !is_plain(lines[i], lines[j], crossing)) return false;
      for (int earlier = 0; earlier < count; earlier++)
        if (!are_apart(crossings[earlier], crossing)) return false;
      crossings[count++] = crossing;
      stars += ll_classify(crossing) == LL_ON_LATTICE;
    }
  }
  return stars >= 3 && count - stars >= 2;
}

static void generate(ll_wide seed, ll_state *state) {
  ll_random random = {((uint64_t)seed ^ (uint64_t)(seed >> 64) << 32) * UINT64_C(0xD1342543DE82EF95)};
  ll_line lines[LINES];
  do {
    for (int i = 0; i < LINES; i++) lines[i] = random_line(&random);
  } while (!is_fair(lines));
  ll_text text = {0};
  for (int i = 0; i < LINES; i++) LL_PRINT(&text, i ? ";#,#,#" : "#,#,#", lines[i].a, lines[i].b, lines[i].c);
  ll_state_adopt(state, "lines", &text);
}

enum { MOST_LINES = 12, MOST_STARS = 24, LEAST_REACH = 6, USUAL_REACH = 10, BOARD_STEP = 5 };

static int64_t round_down(ll_wide value) { return (int64_t)ll_floor_div(value, BOARD_STEP) * BOARD_STEP; }

// The board's edges must not give the stars away. So it is one of two fixed squares about the origin if the stars fit,
// and otherwise its edges are rounded outward.
static ll_question question_of(const void *context) {
  const ll_lines_model *model = context;
  const ll_stars *stars = ll_lines_stars(model);
  const ll_point low = stars->points.count ? stars->low : (ll_point){0, 0},
                 high = stars->points.count ? stars->high : low;
  const int64_t farthest = LL_MAX(LL_MAX(-low.x, -low.y), LL_MAX(high.x, high.y));
  const int64_t reach = farthest < LEAST_REACH ? LEAST_REACH : USUAL_REACH;
  const ll_question about_origin = {.too_large = model->rows.count > MOST_LINES || stars->points.count > MOST_STARS,
                                    .low = {-reach, -reach},
                                    .high = {reach, reach}};
  if (farthest < reach || about_origin.too_large) return about_origin;
  const ll_question rounded = {.low = {round_down(low.x - 1), round_down(low.y - 1)},
                               .high = {round_down(high.x + BOARD_STEP), round_down(high.y + BOARD_STEP)}};
  if (LL_MAX(rounded.high.x - rounded.low.x, rounded.high.y - rounded.low.y) < LL_BOARD_SIDE) return rounded;
  return (ll_question){.too_large = true, .low = about_origin.low, .high = about_origin.high};
}

static bool is_star(const void *model, ll_point point) { return ll_stars_have(ll_lines_stars(model), point); }

static void ask(const void *model, const ll_question *question, ll_text *json) {
  LL_SAY(json, ask, question->too_large ? "large" : "stars", LL_INT(lines, ((const ll_lines_model *)model)->rows.count),
         LL_INT(mostLines, MOST_LINES), LL_INT(mostStars, MOST_STARS));
}

// The rows that a hint is about: the first line through the point, and the nearest that passes it by less than one
// step. Either may be -1.
typedef struct involved_lines {
  int through, near;
} involved_lines;

static involved_lines lines_involved(const ll_lines_model *model, const ll_try *tried) {
  involved_lines found = {-1, -1};
  ll_wide least = 1, scale = 1;
  for (int row = (int)model->rows.count - 1; row >= 0 && tried->error; row--) {
    const ll_line line = model->rows.items[row];
    const ll_wide miss = ll_abs(ll_line_at(line, tried->place)), longer = ll_max_abs(line.a, line.b);
    if (miss == 0) found.through = row;
    else if (miss * scale < least * longer) found.near = row, least = miss, scale = longer;
  }
  if (tried->error == LL_MISSED_PLACE) found.near = -1;
  return found;
}

// The hint for a missed star gives only one line that the star is on.
static void hint(const void *context, const ll_try *tried, ll_text *json) {
  const ll_lines_model *model = context;
  const involved_lines rows = lines_involved(model, tried);
  const ll_point point = tried->place;
  if (tried->error == LL_MISSED_PLACE) {
    LL_SAY(json, hint, "missed", LL_WORD(line, ll_lines_row_text(model, rows.through)));
  } else if (rows.near >= 0) {
    const ll_line line = model->rows.items[rows.near];
    const ll_phrase equation = ll_line_equation(line);
    LL_SAY(json, hint, "near", LL_INT(x, point.x), LL_INT(y, point.y), LL_WORD(equation, equation.text),
           LL_INT(value, ll_line_at(line, point)));
  } else {
    LL_SAY(json, hint, rows.through >= 0 ? "oneLine" : "noLine", LL_INT(x, point.x), LL_INT(y, point.y));
  }
}

static ll_rect rect_of(const ll_question *question) {
  return (ll_rect){question->low.x, question->low.y, question->high.x, question->high.y};
}

static ll_framing frame(const void *model, const ll_question *question, const ll_view *view) {
  (void)model, (void)view;
  return (ll_framing){rect_of(question), {12, 12, 12, 12}, {0, 0}};
}

static void draw(const void *context, const ll_try *tried, const ll_view *view, ll_scene *scene) {
  const ll_camera *camera = &view->camera;
  const ll_question *question = &tried->question;
  const double radius = ll_star_radius(camera);
  if (!question->too_large)
    ll_draw_surround(scene, ll_grown(ll_camera_area(camera, rect_of(question)), camera->unit / 2),
                     LL_FAINT(LL_MUTED, 0.1));

  // The lab draws the lines, from a model that knows no star and picks only the line of a hint.
  ll_lines_model bare = *(const ll_lines_model *)context;
  const involved_lines rows = lines_involved(&bare, tried);
  bare.search.done = bare.has_point = false;
  bare.pair[0] = bare.pair[1] = -1;
  bare.line = tried->error == LL_MISSED_PLACE ? rows.through : rows.near;
  ll_view plain = *view;
  plain.layers = 1U << LL_LINES_GRID | 1U << LL_LINES_COORDINATES | 1U << LL_LINES_LINES;
  plain.layers |= view->layers & 1U << LL_LINES_LABELS;
  // A line that is hidden would still make stars, which nobody could find.
  ll_row_style styles[MOST_LINES];
  plain.style_count = view->styles ? LL_MIN(view->style_count, MOST_LINES) : 0;
  for (int row = 0; row < plain.style_count; row++) styles[row] = view->styles[row], styles[row].hidden = false;
  plain.styles = view->styles ? styles : NULL;
  ll_lines_draw(&bare, &plain, scene);

  LL_EACH_PLACE(point, question) {
    if (!ll_is_marked(tried, point)) continue;
    ll_lines_draw_star(scene, ll_camera_spot(camera, point.x, point.y), radius, LL_SOLID(LL_STAR));
  }
  if (tried->error == LL_EXTRA_PLACE)
    ll_draw_strike(scene, ll_camera_spot(camera, tried->place.x, tried->place.y), radius * 0.8);
}

const ll_lab_exercise ll_lines_exercise = {.generate = generate,
                                           .question_of = question_of,
                                           .has = is_star,
                                           .ask = ask,
                                           .hint = hint,
                                           .frame = frame,
                                           .draw = draw};
