// The maths of two lines. With coefficients within LL_MAX_COEFFICIENT, every value here is within 2 * 10^18.
#pragma once

#include "base/report.h"
#include "base/text.h"

// These are the lab's own errors and notes. Their sentences are in web/labs/lines.
LL_CODE(LL_NOT_A_LINE, "not-a-line");
LL_CODE(LL_NOT_LINEAR, "not-linear");
LL_CODE(LL_NOT_AN_EQUATION, "not-an-equation");
LL_CODE(LL_UNKNOWN_NAME, "unknown-name");
LL_CODE(LL_COEFFICIENT_TOO_LARGE, "coefficient-too-large"); // limit
LL_CODE(LL_TOO_MANY_STARS, "too-many-stars");               // limit
LL_CODE(LL_SAME_LINE, "same-line");                         // the two rows
LL_CODE(LL_NO_STAR, "no-star");

// ax + by + c = 0, where a and b are not both 0.
typedef struct ll_line {
  int64_t a, b, c;
} ll_line;

// The lines meet at (x / d, y / d), unless d is 0.
typedef struct ll_crossing {
  int64_t d, x, y;
} ll_crossing;

typedef enum ll_crossing_kind { LL_PARALLEL, LL_COINCIDENT, LL_OFF_LATTICE, LL_ON_LATTICE } ll_crossing_kind;

ll_crossing ll_cross(ll_line first, ll_line second);
ll_crossing_kind ll_classify(ll_crossing crossing);

// The lattice point at the crossing, or the one below and left of it.
ll_point ll_crossing_point(ll_crossing crossing);

// ax + by + c at a point: 0 exactly when the line passes through it.
ll_wide ll_line_at(ll_line line, ll_point point);

// Finds the line through two points. Returns false if they are the same, or a coefficient would pass the limit.
bool ll_line_through(ll_point from, ll_point to, ll_line *line);

// Says why these coefficients are no line that the lab accepts, or returns LL_OK.
ll_code ll_lines_validate(ll_wide a, ll_wide b, ll_wide c);
