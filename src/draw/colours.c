#include "draw/colours.h"

#include "base/names.h"

const char *const *const ll_colour_names =
    LL_NAMES(colour, "blue", "green", "purple", "brown", "yellow", "teal", "red", "orange", "pink", "grey", "black");

int ll_colour_named(ll_span name) {
  return ll_span_find(ll_span_is(name, "gray") ? ll_span_of("grey") : name, ll_colour_names);
}

ll_role ll_colour_role(int position) {
  static const ll_role others[] = {LL_RED, LL_ORANGE, LL_PINK, LL_MUTED, LL_TEXT};
  return position < LL_SERIES_COUNT ? (ll_role)(LL_SERIES + position) : others[position - LL_SERIES_COUNT];
}
