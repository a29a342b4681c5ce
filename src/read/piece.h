// Cuts text into tokens and the spaces between them. Comments, code fences and LaTeX's layout count as space.
#pragma once

#include "read/token.h"

// Consumes one token, or one piece of the space between two tokens, and returns its kind.
uint32_t ll_take_piece(ll_span *rest, ll_token previous);

// Whether the rest of the line is a number, or a sum that starts with one. A `//` before that may be Python's division.
bool ll_is_arithmetic(ll_span rest);
