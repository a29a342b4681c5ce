#include "labs/lab.h"

#define ADDRESS(name) &ll_##name##_lab,
const ll_lab *const ll_labs[] = {LL_LABS(ADDRESS) NULL};

int ll_lab_index(const ll_lab *lab) {
  int index = 0;
  while (ll_labs[index] != lab) index++;
  return index;
}

const ll_lab *ll_lab_named(ll_span name) {
  const ll_lab *const *lab = ll_labs;
  while (*lab && !ll_span_is(name, (*lab)->name)) lab++;
  return *lab;
}
