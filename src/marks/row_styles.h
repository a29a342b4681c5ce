// The keys `names` and `colours`, in a lab that has them. Each has an entry for every row of the input, joined by
// semicolons. A label in the input sets its row's name, and the entries follow their rows as the reader edits.
#pragma once

#include "session/addon.h"

extern const ll_addon ll_row_styles_addon;
