// Shortcuts for plain ASCII, which needs no folding and has no comments. A long input spends most of its time here.
#pragma once

#include "read/token.h"

// Reads the first token as ll_take_piece would. Returns false for any token that needs the general code.
bool ll_take_plain_token(ll_span rest, ll_token *token);

// Returns a place after which the text has no letter and no square or curly bracket: the end of its last byte from
// `@` up. A search for words can stop there.
const char *ll_end_of_words(ll_span text);
