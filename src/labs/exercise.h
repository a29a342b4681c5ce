// The table that a lab fills in to have an exercise: an input for each seed, a question, and hints. The sentences are
// in web/labs/LAB/problem. While the reader answers, these functions replace the lab's own picture. They show the
// question and the reader's try, and no more of the answer than a hint tells.
#pragma once

#include "labs/lab.h"

enum { LL_BOARD_SIDE = 32 };

// The reader types a count, or marks places on a board: cells if the lab picks cells, and otherwise lattice points.
typedef struct ll_question {
  bool typed;
  bool too_large;     // the problem is too large to answer by hand
  ll_point low, high; // the board's corners, inclusive; at most LL_BOARD_SIDE places along each side
} ll_question;

// The first thing that is wrong with a try that has been checked.
typedef enum ll_try_error { LL_TRY_RIGHT, LL_EXTRA_PLACE, LL_MISSED_PLACE, LL_MISCOUNT } ll_try_error;

typedef struct ll_try {
  ll_question question;
  uint32_t marked[LL_BOARD_SIDE]; // a bit for each place, from the board's low corner: bit x of word y
  bool counted;                   // `count` has been typed
  ll_wide count;
  ll_try_error error;
  ll_point place; // where the error is
} ll_try;

typedef struct ll_lab_exercise {
  // Sets the input, in the form that a link has, and any option that is part of the problem. The other options stay.
  // Shared links rely on the problem that each seed gives, so it must never change.
  void (*generate)(ll_wide seed, ll_state *state);

  ll_question (*question_of)(const void *model);

  // A lab gives `has` for a question that is marked on the board, or `count` for one that is typed. `has` tells whether
  // a place belongs to the answer.
  bool (*has)(const void *model, ll_point place);
  ll_wide (*count)(const void *model);

  // These write LL_SAY(json, ask, …) and LL_SAY(json, hint, …) into the open object. `hint` is called only for a wrong
  // try.
  void (*ask)(const void *model, const ll_question *question, ll_text *json);
  void (*hint)(const void *model, const ll_try *tried, ll_text *json);

  // These work as in ll_lab. The view shows no step, and nothing in it is pointed at.
  ll_framing (*frame)(const void *model, const ll_question *question, const ll_view *view);
  void (*draw)(const void *model, const ll_try *tried, const ll_view *view, ll_scene *scene);
} ll_lab_exercise;

// Returns the seed's choice among `count` options, from 0. `count` is under 7,919, and any `count` consecutive seeds
// make every choice once.
int ll_seed_choice(ll_wide seed, int count);

bool ll_on_board(const ll_question *question, ll_point place);

// Runs `place` over the board, a row at a time from its low corner.
#define LL_EACH_PLACE(place, question)                                                                                 \
  for (ll_point(place) = (question)->low; (place).y <= (question)->high.y;                                             \
       (place) = (place).x < (question)->high.x ? (ll_point){(place).x + 1, (place).y}                                 \
                                                : (ll_point){(question)->low.x, (place).y + 1})

// These two take only a place that is on the board.
bool ll_is_marked(const ll_try *tried, ll_point place);
void ll_toggle_mark(ll_try *tried, ll_point place);

// Strikes out a mark that a hint calls wrong.
void ll_draw_strike(ll_scene *scene, ll_spot centre, double radius);
