// An add-on gives meaning to keys that the session only stores: the author's marks, the rows' names and colours, or an
// exercise. Add-ons are built on the session, so the session reaches them only through these hooks.
#pragma once

#include "session/types.h"

// All hooks but the first two are optional, and are called only while the session has a lab.
typedef struct ll_addon {
  // These allocate and free the add-on's own data. `open` returns NULL when memory runs out.
  void *(*open)(void);
  void (*close)(void *data);

  // Runs first in a refresh, while the keys still show which of them have changed. It may set keys, even the input.
  void (*prepare)(ll_session *session, ll_edit how);

  // Runs after the model (which may be NULL), the picks, the layers and the chapters have been read. The step is read
  // afterwards, so this hook may still remove it.
  void (*read)(ll_session *session, bool new_problem);

  // The hooks below are called only while the session has a model.

  // Changes what Fit shows.
  void (*frame)(const ll_session *session, ll_framing *framing);

  // Runs before the lab draws with this copy of the view. It returns true if it has drawn the figure in the lab's
  // place, which also leaves out the highlights.
  bool (*draw_under)(const ll_session *session, ll_view *view, ll_scene *scene);
  void (*draw_over)(const ll_session *session, const ll_view *view, ll_scene *scene);

  // Answers a gesture as a lab's `handle` does, and returns true to keep it from later add-ons and the lab. LL_GRAB
  // may only be asking whether there is something to drag, so it must change nothing but the view.
  bool (*handle)(ll_session *session, ll_view *view, ll_gesture gesture);

  // Adds fields to the status, before the lab describes this copy of the view. It returns true to leave out the
  // figure's facts, readout, size, stages and step.
  bool (*describe)(const ll_session *session, ll_view *view, ll_text *json);
} ll_addon;

// Returns what the add-on's `open` gave.
void *ll_session_addon_data(const ll_session *session, ll_addon_id id);

// Returns the keys for editing. Outside a hook, call ll_session_refresh afterwards.
ll_state *ll_session_editable_keys(ll_session *session);

// These report a fault in a key, unless the link has an error already.
void ll_session_report_fault(ll_session *session, ll_fault fault);
void ll_session_report_bad_key(ll_session *session, const char *key);

// Leaves the present lab with nothing to undo or redo.
void ll_session_clear_history(ll_session *session);

// Lets go of whatever is being dragged.
void ll_session_clear_grip(ll_session *session);

// Gives the lab the style of each row of its input, or NULL for none. The add-on still owns the styles.
void ll_session_set_row_styles(ll_session *session, const ll_row_style *styles, int count);

// The `read` hook names each label that it will draw, so that the shell learns of any that the font lacks.
void ll_session_note_label(ll_session *session, const char *label);
