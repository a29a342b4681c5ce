// Joins the marks and the clip to a session.
#pragma once

#include "session/addon.h"

extern const ll_addon ll_marks_addon;
