// The labs, in the order of their tabs. Every table of labs, in C and in TypeScript, is made from this list.
#pragma once

// clang-format off
#define LL_LABS(X) \
  X(carpet) \
  X(lines) \
  X(squares)
// clang-format on
