// What checking an output needs of a lab. Only the whole binary has it.
#pragma once

#include "labs/lab.h"

typedef struct ll_mistake {
  const char *cause;
  int variants; // ways of making it

  // Writes what a program with this mistake prints. May write nothing if that could not be of size `theirs`.
  void (*commit)(const void *model, int variant, ll_extent theirs, ll_text *out);

  // Or, in place of `commit`: whether this mistake can turn a right row into the wrong one.
  bool (*explains)(ll_span right, ll_span wrong);
} ll_mistake;

// Each ends with a NULL cause.
#define LL_DECLARE_MISTAKES(name) extern const ll_mistake ll_##name##_mistakes[];
LL_LABS(LL_DECLARE_MISTAKES)
