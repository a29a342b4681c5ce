// This lab's own errors and notes. web/labs/lines/problem.ts words them.
#pragma once

#include "base/report.h"

LL_CODE(LL_NOT_A_LINE, "not-a-line");
LL_CODE(LL_NOT_LINEAR, "not-linear");
LL_CODE(LL_NOT_AN_EQUATION, "not-an-equation");
LL_CODE(LL_UNKNOWN_NAME, "unknown-name");
LL_CODE(LL_COEFFICIENT_TOO_LARGE, "coefficient-too-large"); // limit
LL_CODE(LL_TOO_MANY_STARS, "too-many-stars");               // limit
LL_CODE(LL_SAME_LINE, "same-line");                         // the two rows
LL_CODE(LL_NO_STAR, "no-star");
