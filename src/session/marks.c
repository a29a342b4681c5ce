// The keys `marks` and `clip`.
#include "session/addon.h"

const ll_addon ll_marks_addon = {0};
