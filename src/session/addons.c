#include "session/addon.h"

const ll_addon *const ll_addons[] = {&ll_marks_addon, &ll_styles_addon, &ll_exercise_addon, NULL};
