// This lab's own errors and notes. web/labs/squares/problem.ts words them.
#pragma once

#include "base/report.h"

LL_CODE(LL_NEGATIVE_SIDE, "negative-side");
LL_CODE(LL_SIDE_TOO_LARGE, "side-too-large"); // limit
LL_CODE(LL_BAD_AREA, "bad-area");
