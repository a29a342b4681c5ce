#include "exercise/exercise.h"

ll_exercise *ll_exercise_of(const ll_session *session) { return ll_session_addon_data(session, LL_EXERCISE_ADDON); }

bool ll_exercise_is_locked(const ll_exercise *exercise) {
  return !ll_sheet_is_right(&exercise->sheet) && !exercise->sheet.peeked;
}

bool ll_exercise_act(const ll_session *session, ll_try_action action, ll_span typed, ll_text *out) {
  if (!ll_session_lab(session) || !ll_exercise_of(session)->answerable) return false;
  ll_sheet sheet = ll_exercise_of(session)->sheet;
  ll_try *tried = &sheet.tried;
  if (action == LL_PEEK) {
    sheet.peeked |= !ll_sheet_is_right(&sheet);
  } else if (action == LL_ERASE_TRY) {
    *tried = (ll_try){.question = tried->question};
    sheet.draft = true;
  } else {
    tried->counted = tried->question.typed;
    if (tried->counted && (!ll_span_integers(typed, &tried->count, 1) || tried->count < 0)) return false;
    sheet.draft = false;
    sheet.checks++;
  }
  ll_sheet_write(&sheet, ll_session_lab(session), out);
  return true;
}
