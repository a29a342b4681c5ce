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
    ll_wide count = 0;
    const bool counted = tried->question.typed && ll_span_integers(typed, &count, 1) && count >= 0;
    if (action == LL_CHECK_TRY && tried->question.typed && !counted) return false;
    sheet.draft |= counted != tried->counted || (counted && count != tried->count);
    tried->counted = counted;
    tried->count = count;
    if (action == LL_CHECK_TRY) {
      sheet.checks += sheet.draft;
      sheet.draft = false;
    }
  }
  ll_sheet_write(&sheet, ll_session_lab(session), out);
  return true;
}
