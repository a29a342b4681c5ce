// This lab's own errors and notes. web/labs/carpet/problem.ts words them.
#pragma once

#include "base/report.h"

LL_CODE(LL_NOT_A_POWER, "not-a-power"); // base, the two nearest powers
LL_CODE(LL_BAD_BASE, "bad-base");
LL_CODE(LL_BAD_HOLE, "bad-hole");     // base
LL_CODE(LL_BAD_WINDOW, "bad-window"); // last row or column
LL_CODE(LL_BAD_CHARS, "bad-chars");
