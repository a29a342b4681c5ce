// Lays a printed picture over the answer. A point's x is a column, and its y a row.
#pragma once

#include "judge/checker.h"
#include "session/highlights.h"

typedef struct ll_overlay {
  ll_span answer, output;
  uint32_t star;
  ll_point corner; // the answer's cell under the output's first

  // What ll_overlay_compare finds.
  int64_t missing, extra;
  ll_mismatch first;
  bool failed; // memory ran out
} ll_overlay;

// Sets the corner to where most stars agree.
void ll_overlay_fit(ll_overlay *overlay);

void ll_overlay_compare(ll_overlay *overlay, ll_highlights *wrong);
