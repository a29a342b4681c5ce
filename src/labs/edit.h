// A drag edits one row, so the rest of what the user typed, comments and spelling included, should stay as it is.
#pragma once

#include "labs/lab.h"

typedef void ll_handler(const void *model, ll_view *view, ll_gesture gesture, ll_state *state);

// Runs `handler`, which may rewrite the whole input in the editor's form with one row changed or added. Then makes
// that change in the user's own text instead, if it reads back as the same rows.
void ll_handle_in_place(const ll_lab *lab, ll_handler *handler, const void *model, ll_view *view, ll_gesture gesture,
                        ll_state *state);
