// The carpet's maths. A carpet is base × base smaller carpets, less a centred gap of hole × hole.
// The judge's has base 3 and hole 1.
#pragma once

#include "base/report.h"

// These are the lab's own errors. Their sentences are in web/labs/carpet.
LL_CODE(LL_NOT_A_POWER, "not-a-power"); // base, the two nearest powers
LL_CODE(LL_BAD_BASE, "bad-base");
LL_CODE(LL_BAD_HOLE, "bad-hole");     // base
LL_CODE(LL_BAD_WINDOW, "bad-window"); // last row or column
LL_CODE(LL_BAD_CHARS, "bad-chars");

typedef struct ll_carpet {
  int64_t side; // base to the power of level
  int base, hole, level;
} ll_carpet;

// Fills in the carpet, or says why `side` is no power of the base.
ll_fault ll_carpet_of(int64_t side, int base, int hole, ll_carpet *carpet);

// The first of the digits that lie in the gap.
int ll_carpet_gap(const ll_carpet *carpet);

// Whether the digit of a row or column at this scale lies in the gap. In the judge's carpet: index / scale % 3 == 1.
bool ll_carpet_in_gap(const ll_carpet *carpet, int64_t index, int64_t scale);

// How many of its base × base blocks a carpet keeps.
int ll_carpet_kept(const ll_carpet *carpet);

// The largest scale (1, base, base², …) whose test makes the cell blank, or 0 for a star.
int64_t ll_carpet_blank_scale(const ll_carpet *carpet, int64_t row, int64_t column);

// A bit for each digit of a row or column that lies in the gap. A cell is blank when the two masks share one.
uint64_t ll_carpet_mask(const ll_carpet *carpet, int64_t index);

// text_fast.c: the whole text, side × (side + 1) bytes, by copying blocks.
void ll_carpet_write(const ll_carpet *carpet, char ink, char blank, char *out);
