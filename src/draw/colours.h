// The colours that an author may name.
#pragma once

#include "base/text.h"
#include "draw/palette.h"

extern const char *const *const ll_colour_names; // NULL-ended

// A position in ll_colour_names, or -1.
int ll_colour_named(ll_span name);

ll_role ll_colour_role(int position);
