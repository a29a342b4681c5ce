// What the parts of the squares lab share.
#pragma once

#include "labs/lab.h"
#include "labs/squares/codes.h"
#include "labs/squares/count.h"

typedef struct ll_squares_model {
  LL_LIST(ll_grid) grids; // every row of the input; a bad one has m = -1
  ll_parity parity;
  bool editable; // no row is bad, so a drag may rewrite the input
  bool past_judge;
  size_t row;       // the one that is drawn
  ll_grid grid;     // that row's
  ll_square square; // the picked one; a = 0 if none
  int64_t box;      // the picked box side, or 0
} ll_squares_model;

enum {
  LL_SQUARES_GRID,
  LL_SQUARES_SQUARES,
  LL_SQUARES_BOX,
  LL_SQUARES_LABELS,
  LL_SQUARES_COORDINATES,
  LL_SQUARES_CHART,
  LL_SQUARES_ANSWER
};

typedef enum ll_showing {
  LL_SHOW_POINTS,
  LL_SHOW_ALL,     // every square at once
  LL_SHOW_ONE,     // `square`, with its measures
  LL_SHOW_SLIDING, // `square`, arriving from the place before
  LL_SHOW_HALF,    // in `square`'s box, those with an odd a
  LL_SHOW_BOX,     // every square in that box
  LL_SHOW_MIRROR,  // the same, with the mirror images flipping into place
} ll_showing;

typedef enum ll_panel { LL_NO_PANEL, LL_CHART, LL_MATRIX } ll_panel;

// What the picture holds: the model's own picks, or a step's.
typedef struct ll_squares_figure {
  ll_showing showing;
  ll_panel panel;
  ll_parity parity;
  ll_square square;
  bool marked;                // `square` stands out among those of its box
  bool triangles;             // the corners that its box has beyond it are shaded
  bool no_upright, no_tilted; // these are left out
} ll_squares_figure;

// input.c
ll_code ll_squares_vet(ll_wide side);
bool ll_squares_read(ll_squares_model *model, ll_span input, ll_report *report);

// lab.c
void ll_squares_write(const ll_squares_model *model, ll_grid picked, ll_form form, ll_text *out);
void ll_squares_put_square(ll_square square, ll_state *state);

// figure.c
ll_squares_figure ll_squares_figure_of(const ll_squares_model *model, const ll_view *view);
int ll_squares_stages(const void *model);
ll_framing ll_squares_frame(const void *model, const ll_view *view);

// steps.c
extern const ll_walk ll_squares_walk;
ll_squares_figure ll_squares_explained(const ll_squares_model *model, const ll_view *view);

// view.c
void ll_squares_draw(const void *model, const ll_view *view, ll_scene *scene);

// panel.c: the chart or the matrix, beside or under the lattice. The area is empty if there is none.
ll_area ll_squares_panel_area(const ll_squares_figure *figure, const ll_view *view);
void ll_squares_draw_panel(const ll_squares_model *model, const ll_squares_figure *figure, const ll_view *view,
                           ll_scene *scene);

// The bar (as an upright square of its size) or matrix entry under the pointer; a = 0 if none.
ll_square ll_squares_in_panel(const ll_squares_model *model, const ll_squares_figure *figure, const ll_view *view);

// pointer.c
bool ll_squares_resizable(const ll_squares_model *model, const ll_view *view);
ll_square ll_squares_pointed(const ll_squares_model *model, const ll_squares_figure *figure, const ll_view *view);
void ll_squares_handle(const void *model, ll_view *view, ll_gesture gesture, ll_state *state);
