// What only the whole binary adds to a session: the author's marks and names, and exercises. A figure's own binary has
// an empty list of add-ons, so it stores their keys and holds none of their code.
#pragma once

#include "session/session.h"

// Every hook is optional. All but `close` are called only while the session has a lab, in the order of ll_addons.
// An add-on keeps what it needs behind its own pointer in the session.
typedef struct ll_addon {
  // First in a refresh, before any key's change is taken. May set keys, the input among them.
  void (*prepare)(ll_session *session, ll_edit how);

  // After the model, which may be NULL, the picks, the layers and the chapters, and before the step. May change those
  // two. A bad key goes in session->link_error, unless that holds a fault already.
  void (*read)(ll_session *session, bool new_problem);

  // The rest, but for `close`, have a model.

  // Changes what Fit shows.
  void (*frame)(const ll_session *session, ll_framing *framing);

  // Before the lab draws with this copy of the view. True if it has drawn the figure in the lab's place, which also
  // leaves out wrong cells.
  bool (*draw_under)(const ll_session *session, ll_view *view, ll_scene *scene);
  void (*draw_over)(const ll_session *session, const ll_view *view, ll_scene *scene);

  // As a lab's `handle`, editing session->state. True if it has taken the gesture, which then goes no further.
  // LL_GRAB may be only a question, asked with a copy of the view, so it must change nothing else.
  bool (*handle)(ll_session *session, ll_view *view, ll_gesture gesture);

  // Adds fields to the status, before the lab describes this copy of the view. True if nothing more is to be said
  // of the figure: no facts, readout, size, stages or step.
  bool (*describe)(const ll_session *session, ll_view *view, ll_text *json);

  void (*close)(ll_session *session);
} ll_addon;

extern const ll_addon ll_marks_addon, ll_styles_addon, ll_exercise_addon;
extern const ll_addon *const ll_addons[]; // NULL-ended

#define LL_TELL_ADDONS(hook, ...)                                                                                      \
  for (const ll_addon *const *addon_ = ll_addons; *addon_; addon_++)                                                   \
    if ((*addon_)->hook) (*addon_)->hook(__VA_ARGS__)

// Whether any add-on's hook returns true. With `all`, the later ones are called even so.
#define LL_ASK_ADDONS(all, hook, ...)                                                                                  \
  __extension__({                                                                                                      \
    bool taken_ = false;                                                                                               \
    for (const ll_addon *const *addon_ = ll_addons; *addon_ && ((all) || !taken_); addon_++)                           \
      taken_ |= (*addon_)->hook && (*addon_)->hook(__VA_ARGS__);                                                       \
    taken_;                                                                                                            \
  })
