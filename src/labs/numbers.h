// A figure's input as its tester's rows (labs/tester.h), however it was written. Only the whole binary has this.
#pragma once

#include "base/text.h"
#include "labs/registry.h"

// Each lab's numbers.c prints the integers of a model with no error, row after row, with a space after each.
#define LL_DECLARE_NUMBERS(name) void ll_##name##_numbers(const void *model, ll_text *out);
LL_LABS(LL_DECLARE_NUMBERS)
