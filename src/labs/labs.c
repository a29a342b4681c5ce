#include <string.h>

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

ll_phrase ll_label_word(const ll_view *view, const char *name) {
  ll_phrase found = {""};
  for (ll_span rest = ll_span_of(view->words ? view->words : ""); rest.at < rest.end;) {
    const bool wanted = ll_span_is(ll_span_cut(&rest, '|'), name);
    const ll_span word = ll_span_cut(&rest, '|');
    if (wanted) memcpy(found.text, word.at, LL_MIN(ll_span_length(word), sizeof found.text - 1));
  }
  return found;
}
