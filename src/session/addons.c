// The whole core's add-ons. src/host/whole/addons.c has this list linked in place of the empty one.
#include "base/whole.h"
#include "session/addon.h"

const bool ll_whole = true;
const ll_addon *const ll_addons[] = {&ll_marks_addon, &ll_styles_addon, &ll_exercise_addon, NULL};
