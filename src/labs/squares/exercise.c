// The squares as an exercise: the reader types the count of the grid that is drawn.
#include "labs/exercise.h"
#include "labs/squares/figure.h"
#include "labs/squares/model.h"
#include "labs/squares/view.h"

// A seed's grid has tilted squares, and at most three sizes of box.
enum { LEAST_SIDE = 3, MOST_SHORTER = 6, MOST_LONGER = 14 };

// Past this shorter side, nobody adds the boxes up one by one.
enum { COUNTABLE_SIDE = 16 };

// A seed chooses among the grids that have different counts.
static void generate(ll_wide seed, ll_state *state) {
  ll_grid grids[MOST_SHORTER * MOST_LONGER];
  int count = 0;
  for (int32_t m = LEAST_SIDE; m <= MOST_LONGER; m++) {
    for (int32_t n = LEAST_SIDE; n <= LL_MIN(m, MOST_SHORTER); n++) {
      const ll_grid grid = {m, n};
      int same = 0;
      while (same < count && ll_tally_grid(grids[same], LL_ODD).all != ll_tally_grid(grid, LL_ODD).all) same++;
      if (same == count) grids[count++] = grid;
    }
  }
  const ll_grid chosen = grids[ll_seed_choice(seed, count)];
  ll_state_put(state, "grid", LL_PHRASE("#x#", chosen.m, chosen.n).text);
}

static ll_question question_of(const void *model) {
  (void)model;
  return (ll_question){.typed = true};
}

static ll_wide count(const void *context) {
  const ll_squares_model *model = context;
  return ll_tally_grid(model->grid, model->parity).all;
}

static void ask(const void *context, const ll_question *question, ll_text *json) {
  (void)question;
  const ll_squares_model *model = context;
  const ll_grid grid = model->grid;
  LL_SAY(json, ask, LL_MIN(grid.m, grid.n) > COUNTABLE_SIDE ? "formula" : "count", LL_INT(m, grid.m), LL_INT(n, grid.n),
         LL_INT(parity, model->parity), LL_INT(row, model->row + 1), LL_INT(rows, model->grids.count));
}

typedef enum miscount { UPRIGHT, PARITY, LAST_SIZE, ONE_PLACE, MIRROR, POINTS, TOO_FEW, TOO_MANY } miscount;

// Returns the first known miscount that gives exactly this wrong count.
static miscount miscount_of(const ll_squares_model *model, ll_wide typed) {
  const ll_grid grid = model->grid, larger = {grid.m + 1, grid.n + 1};
  const ll_parity parity = model->parity;
  const int64_t sizes = ll_sizes_that_fit(grid, parity);
  const ll_tally tally = ll_tally_grid(grid, parity);
  // The sides of the boxes, added up: each holds as many squares as its side.
  const ll_wide shapes = (ll_wide)sizes * (ll_size_at(parity, 1) + ll_size_at(parity, sizes)) / 2;
  const ll_wide results[] = {[UPRIGHT] = tally.upright,
                             [PARITY] = ll_tally_grid(grid, LL_ANY).all,
                             [LAST_SIZE] = sizes > 1 ? ll_tally_sizes(grid, parity, sizes - 1).all : -1,
                             [ONE_PLACE] = shapes,
                             [MIRROR] = parity == LL_ODD ? (tally.all + tally.upright) / 2 : -1,
                             [POINTS] = ll_tally_grid(larger, parity).all};
  for (int i = 0; i < LL_COUNT(results); i++)
    if (typed == results[i]) return (miscount)i;
  return typed < tally.all ? TOO_FEW : TOO_MANY;
}

// The side of the box that a hint shows: the largest if that was left out, or else the least that has a tilted square.
static int64_t box_of(const ll_squares_model *model, miscount made) {
  const int64_t sizes = ll_sizes_that_fit(model->grid, model->parity);
  if (sizes == 0 || made == PARITY || made == POINTS) return 0;
  return ll_size_at(model->parity, made == LAST_SIZE ? sizes : LL_MIN(sizes, model->parity == LL_EVEN ? 1 : 2));
}

static void hint(const void *context, const ll_try *tried, ll_text *json) {
  const ll_squares_model *model = context;
  const miscount made = miscount_of(model, tried->count);
  const int64_t side = box_of(model, made);
  if (side == 0 && made >= TOO_FEW) LL_SAY(json, hint, "smallest", LL_INT(parity, model->parity));
  else
    LL_SAY(json, hint,
           LL_NTH(made, "upright", "parity", "lastSize", "onePlace", "mirror", "points", "tooFew", "tooMany"),
           LL_INT(L, side), LL_INT(parity, model->parity));
}

// The lab draws the grid, from a model with nothing picked.
static ll_squares_model bare_model(const void *context) {
  ll_squares_model bare = *(const ll_squares_model *)context;
  bare.square = (ll_square){0};
  bare.box = 0;
  return bare;
}

static ll_view bare_view(const ll_view *view) {
  ll_view bare = *view;
  bare.layers = 1U << LL_SQUARES_GRID | 1U << LL_SQUARES_COORDINATES;
  return bare;
}

static ll_framing frame(const void *model, const ll_question *question, const ll_view *view) {
  (void)question;
  const ll_squares_model bare = bare_model(model);
  const ll_view plain = bare_view(view);
  ll_framing framing = ll_squares_frame(&bare, &plain);
  framing.rect = (ll_rect){0, 0, bare.grid.m, bare.grid.n};
  return framing;
}

static void draw(const void *model, const ll_try *tried, const ll_view *view, ll_scene *scene) {
  const ll_squares_model bare = bare_model(model);
  const ll_view plain = bare_view(view);
  ll_squares_draw(&bare, &plain, scene);
  const miscount made = miscount_of(&bare, tried->count);
  const int64_t side = tried->error ? box_of(&bare, made) : 0;
  if (side == 0) return;
  ll_draw_dashed_frame(scene, ll_square_box(&view->camera, (ll_square){.a = side}), 2, LL_SOLID(LL_ACCENT));
  // One tilted square, and its mirror image where that is the point.
  for (int64_t b = 1; b < LL_MIN(side, made == MIRROR ? 3 : 2) && made != LAST_SIZE; b++)
    ll_draw_square(scene, &view->camera, (ll_square){.a = side - b, .b = b}, LL_STAR, 0.1, 2.5);
}

const ll_lab_exercise ll_squares_exercise = {.generate = generate,
                                             .question_of = question_of,
                                             .count = count,
                                             .ask = ask,
                                             .hint = hint,
                                             .frame = frame,
                                             .draw = draw};
