// The labs, in the order of their tabs. The build makes the tables of labs, in C and in TypeScript, from this list.
#pragma once

// clang-format off
#define LL_LABS(X) \
  X(carpet) \
  X(lines) \
  X(squares)
// clang-format on
