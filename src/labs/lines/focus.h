// What is pointed at, picked or being explained.
#pragma once

#include "labs/lines/model.h"

typedef struct ll_focus {
  int line, pair[2]; // or -1
  bool has_point;
  ll_point point;
} ll_focus;

ll_focus ll_lines_picked(const ll_lines_model *model);

// Returns what the step is about or, outside the walkthrough, what is picked.
ll_focus ll_lines_focus(const ll_lines_model *model, const ll_view *view);

// With nothing under the pointer, `point` is still the lattice point nearest to it.
ll_focus ll_lines_pointed(const ll_lines_model *model, const ll_view *view);
