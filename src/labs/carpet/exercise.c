// The carpet as an exercise: the reader blanks the cells of its window.
#include <math.h>

#include "draw/axes.h"
#include "draw/font.h"
#include "labs/carpet/model.h"
#include "labs/exercise.h"

// The question covers the whole window if that is within WHOLE_SIDE, or is a strip within the next two limits.
// Otherwise it covers a square part of side PART_SIDE.
enum { WHOLE_SIDE = 16, STRIP_LENGTH = 27, STRIP_CELLS = 108, PART_SIDE = 9 };

// A seed's window has 64 cells, so its blanks fit one word. It starts within the first GENERATED_STARTS rows and
// columns.
enum { GENERATED_SIDE = 8, GENERATED_STARTS = 20 };

static bool is_blank(const void *model, ll_point cell) {
  return ll_carpet_blank_scale(&((const ll_carpet_model *)model)->carpet, cell.y, cell.x) != 0;
}

// Returns a bit for each blank of the window that starts here, or 0 if that window would make a dull or a tiring
// exercise. In the judge's carpet, a window is dull unless it has holes of two sizes.
static uint64_t fair_blanks(const ll_carpet *carpet, ll_point start) {
  uint64_t blanks = 0;
  int small = 0, large = 0;
  for (int i = 0; i < GENERATED_SIDE * GENERATED_SIDE; i++) {
    const int64_t scale = ll_carpet_blank_scale(carpet, start.y + i / GENERATED_SIDE, start.x + i % GENERATED_SIDE);
    blanks |= (uint64_t)(scale != 0) << i;
    small += scale == 1;
    large += scale > 1;
  }
  return carpet->base != 3 || (small >= 3 && large >= 4 && small + large <= 18) ? blanks : 0;
}

// There is only one carpet of each size, so a seed chooses a window. No two of the choices have the same answer.
static void generate(ll_wide seed, ll_state *state) {
  ll_state_put(state, "side", ll_carpet_lab.example(state).text);
  ll_state_clear(state, "window");
  ll_report report = {0};
  ll_carpet_model *model = ll_carpet_lab.open(state, &report);
  state->failed |= report.error.code == LL_OUT_OF_MEMORY;
  ll_report_free(&report);
  if (!model) return;
  struct {
    ll_point start;
    uint64_t blanks;
  } windows[GENERATED_STARTS * GENERATED_STARTS];
  int count = 0;
  const int64_t starts = LL_MIN(model->carpet.side - GENERATED_SIDE + 1, GENERATED_STARTS);
  for (int64_t i = 0; i < starts * starts; i++) {
    const ll_point start = {i % starts, i / starts};
    const uint64_t blanks = fair_blanks(&model->carpet, start);
    int same = 0;
    while (same < count && windows[same].blanks != blanks) same++;
    if (!blanks || same < count) continue;
    windows[count].start = start;
    windows[count++].blanks = blanks;
  }
  ll_carpet_lab.close(model);
  if (count == 0) return;
  const ll_point start = windows[ll_seed_choice(seed, count)].start;
  ll_state_put(state, "window",
               LL_PHRASE("#,#,#,#", start.y, start.y + GENERATED_SIDE - 1, start.x, start.x + GENERATED_SIDE - 1).text);
}

// The part starts one block in, where it meets holes of several sizes.
static void narrow(int64_t *low, int64_t *high, int base) {
  *low += (int64_t)ll_clamp(*high - *low + 1 - PART_SIDE, 0, base);
  *high = LL_MIN(*high, *low + PART_SIDE - 1);
}

static ll_question question_of(const void *context) {
  const ll_carpet_model *model = context;
  ll_question question = {.low = model->first, .high = model->last};
  const ll_extent size = ll_carpet_lab.measure(model);
  const int64_t longer = LL_MAX(size.rows, size.columns);
  if (longer <= WHOLE_SIDE || (longer <= STRIP_LENGTH && size.rows * size.columns <= STRIP_CELLS)) return question;
  narrow(&question.low.x, &question.high.x, model->carpet.base);
  narrow(&question.low.y, &question.high.y, model->carpet.base);
  return question;
}

static void ask(const void *context, const ll_question *question, ll_text *json) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  const ll_point low = question->low, high = question->high;
  const bool narrowed = !ll_same_point(low, model->first) || !ll_same_point(high, model->last);
  const bool whole = LL_MIN(high.x - low.x, high.y - low.y) + 1 == carpet->side;
  LL_SAY(json, ask,
         whole      ? "whole"
         : narrowed ? "part"
                    : "window",
         LL_INT(side, carpet->side), LL_INT(base, carpet->base), LL_INT(hole, carpet->hole), LL_INT(top, low.y),
         LL_INT(bottom, high.y), LL_INT(left, low.x), LL_INT(right, high.x));
}

// The hint for a missed blank gives only its row and the size of its hole.
static void hint(const void *model, const ll_try *tried, ll_text *json) {
  const ll_carpet *carpet = &((const ll_carpet_model *)model)->carpet;
  const ll_point cell = tried->place;
  const int64_t scale = ll_carpet_blank_scale(carpet, cell.y, cell.x);
  if (tried->error == LL_EXTRA_PLACE) LL_SAY(json, hint, "star", LL_INT(row, cell.y), LL_INT(col, cell.x));
  else
    LL_SAY(json, hint, "missed", LL_INT(row, cell.y), LL_INT(size, scale * carpet->hole),
           LL_INT(block, scale * carpet->base));
}

static ll_rect cells_from(ll_point low, ll_point high) { return (ll_rect){low.x, low.y, high.x + 1, high.y + 1}; }

static ll_framing frame(const void *context, const ll_question *question, const ll_view *view) {
  const int64_t side = ((const ll_carpet_model *)context)->carpet.side;
  const double em = ll_tick_size(&view->camera);
  const double numbers = ll_font_width(LL_PHRASE("#", question->high.y).text, em) + 18;
  return (ll_framing){cells_from(question->low, question->high), {numbers, em + 20, 18, 14}, {side, side}};
}

// A line between larger blocks is heavier. The lines do not depend on which cells are blank, so they give nothing away.
static void draw_blocks(ll_scene *scene, const ll_camera *camera, const ll_carpet *carpet, ll_rect board) {
  const ll_area area = ll_camera_area(camera, board);
  ll_draw_grid(scene, camera, board, 1, LL_FAINT(LL_MUTED, 0.55));
  for (int axis = 0; axis < 2; axis++) {
    for (ll_wide at = axis ? board.y1 : board.x1; at <= (axis ? board.y2 : board.x2); at++) {
      if (at % carpet->base != 0) continue;
      const bool heavy = at % ((ll_wide)carpet->base * carpet->base) == 0 || at == carpet->side;
      const double x = ll_camera_x(camera, at), y = ll_camera_y(camera, at), width = heavy ? 4 : 1.75;
      ll_draw_segment(scene, axis ? (ll_spot){area.left - 2, y} : (ll_spot){x, area.top - 2},
                      axis ? (ll_spot){area.right + 2, y} : (ll_spot){x, area.bottom + 2}, width, LL_SOLID(LL_TEXT));
    }
  }
}

static void draw(const void *model, const ll_try *tried, const ll_view *view, ll_scene *scene) {
  const ll_carpet *carpet = &((const ll_carpet_model *)model)->carpet;
  const ll_camera *camera = &view->camera;
  const ll_point low = tried->question.low, high = tried->question.high, error = tried->place;
  const ll_rect board = cells_from(low, high);
  LL_EACH_PLACE(cell, &tried->question) {
    if (ll_is_marked(tried, cell)) continue;
    const ll_area area = ll_camera_area(camera, cells_from(cell, cell));
    ll_draw_box(scene, area, LL_FAINT(LL_INK, 0.3));
    ll_draw_character(scene, ll_middle(area), camera->unit, true, LL_SOLID(LL_INK));
  }
  draw_blocks(scene, camera, carpet, board);
  if (tried->error == LL_EXTRA_PLACE)
    ll_draw_strike(scene, ll_middle(ll_camera_area(camera, cells_from(error, error))), fmax(camera->unit / 4, 4));
  if (tried->error == LL_MISSED_PLACE)
    ll_draw_frame(scene, ll_camera_area(camera, (ll_rect){board.x1, error.y, board.x2, error.y + 1}), 3,
                  LL_SOLID(LL_ACCENT));
  const ll_spot corner = ll_camera_spot(camera, low.x, low.y);
  ll_draw_rulers(scene, camera,
                 (ll_rulers){{low.x, low.y, high.x, high.y}, {corner.x - 3, corner.y - 4}, -1, carpet->base, true});
}

const ll_lab_exercise ll_carpet_exercise = {.generate = generate,
                                            .question_of = question_of,
                                            .has = is_blank,
                                            .ask = ask,
                                            .hint = hint,
                                            .frame = frame,
                                            .draw = draw};
