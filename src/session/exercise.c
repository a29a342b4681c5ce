// The keys `task`, `seed` and `try`.
#include "session/addon.h"

const ll_addon ll_exercise_addon = {0};
