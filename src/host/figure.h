// Makes a session with its add-ons. The native tests use this too, so it includes nothing of Emscripten's.
#pragma once

#include "exercise/addon.h"
#include "marks/addon.h"
#include "marks/row_styles.h"
#include "session/session.h"

static inline ll_session *ll_figure_new(bool interactive) {
  static const ll_addon *const addons[LL_ADDON_COUNT] = {[LL_MARKS_ADDON] = &ll_marks_addon,
                                                         [LL_ROW_STYLES_ADDON] = &ll_row_styles_addon,
                                                         [LL_EXERCISE_ADDON] = &ll_exercise_addon};
  return ll_session_new(interactive, addons);
}
