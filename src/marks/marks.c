#include "marks/marks.h"

ll_marks *ll_marks_of(const ll_session *session) { return ll_session_addon_data(session, LL_MARKS_ADDON); }

bool ll_step_hides_marks(const ll_session *session) {
  if (!ll_session_model(session) || ll_session_view(session)->chapter < 0) return false;
  const ll_walk *walk = ll_session_lab(session)->walk;
  return walk->departs && walk->departs(ll_session_model(session), ll_session_view(session));
}

bool ll_marks_clipping(const ll_marks *marks) { return marks->has_clip && marks->tool != LL_CLIP_TOOL; }
