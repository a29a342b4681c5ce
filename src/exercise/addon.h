// Keeps `task`, `seed` and `try` in line with the rest of a session's keys.
#pragma once

#include "session/addon.h"

extern const ll_addon ll_exercise_addon;
