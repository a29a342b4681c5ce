#include "marks/marks.h"

#include <stdlib.h>

ll_marks *ll_marks_of(ll_session *session) {
  if (!session->marks && (session->marks = malloc(sizeof *session->marks)))
    *session->marks = (ll_marks){.tool = LL_NO_TOOL, .colour = -1, .chosen = -1, .typing = -1};
  return session->marks;
}

void ll_marks_free(ll_session *session) {
  if (!session->marks) return;
  ll_mark_list_free(&session->marks->list);
  ll_history_free(&session->marks->history);
  free(session->marks);
  session->marks = NULL;
}

bool ll_marks_aside(const ll_session *session) {
  if (!session->model || session->view.chapter < 0) return false;
  const ll_walk *walk = session->lab->walk;
  return walk->departs && walk->departs(session->model, &session->view);
}

bool ll_marks_clip(const ll_marks *marks) { return marks->clipped && marks->tool != LL_CLIP_TOOL; }

ll_rect ll_rect_between(ll_point a, ll_point b) {
  return (ll_rect){LL_MIN(a.x, b.x), LL_MIN(a.y, b.y), LL_MAX(a.x, b.x), LL_MAX(a.y, b.y)};
}
