// A session is one figure: its state as text, the lab's model of it, the camera and the undo history.
//
//   ll_session *session = ll_session_new(false);
//   ll_session_open(session, ll_span_of("lab=lines&lines=y=1;x=1"));
//   while (ll_session_work(session)) {}
//   ll_session_answer(session, 0, &text);
//   ll_session_free(session);
//
// Nothing here fails outright: errors, running out of memory among them, appear in the report.
#pragma once

#include "labs/lab.h"
#include "session/history.h"
#include "session/wrong_cells.h"

typedef struct ll_finger {
  int id;
  ll_spot at;
} ll_finger;

// A glide of the camera, and the motion of a step.
typedef struct ll_motion {
  bool allowed;
  ll_camera from, to;
  double glide, step; // the part done
} ll_motion;

typedef struct ll_session {
  ll_view view;
  ll_framing framing; // what the camera was last placed for
  ll_motion motion;

  ll_state state;
  ll_state before_typing; // the figure that the present run of typing began from, if that was good
  ll_history histories[LL_LAB_COUNT];
  ll_text unread_link; // a link that could not be opened at all
  ll_fault link_error; // something wrong in the link that is not the input

  const ll_lab *lab; // NULL while the link names none that exists
  void *model;       // after a bad input, perhaps of an earlier one, so that the picture stays
  double progress;   // of the lab's work; 1 when done
  ll_report report;
  ll_wrong_cells wrong_cells;
  uint32_t chapters; // a bit for each that the key `chapters` names; 0 if there is no such key

  struct ll_marks *marks; // each add-on's own, or NULL
  struct ll_styles *styles;
  struct ll_exercise *exercise;
  bool lettering; // an add-on has a label that the font lacks

  ll_finger fingers[2];
  ll_spot pressed; // where the first finger came down
  int finger_count;
  int32_t colours[LL_GRID];
  uint32_t revision, model_revision; // count changes to the state, and to the model or report

  bool step_is_new;   // the `step` key has yet to be checked against the model
  bool typing;        // the camera waits
  bool fell_back;     // the model is that of `before_typing`
  bool pinned;        // the camera shows the `view` key
  bool framed;        // the camera has been placed for this figure
  bool fitted;        // and has not been told to fit afresh since
  bool moved, aiming; // a finger has moved since `pressed`; the keyboard's crosshair is showing
  bool pencil;        // the drawing tool is chosen
  bool dark;          // the reader's own theme
  bool dirty;         // the picture is out of date
} ll_session;

typedef enum ll_edit {
  LL_BY_PROGRAM, // sets exactly these keys
  LL_BY_USER,    // also lets the camera follow
  LL_BY_TYPING,  // as the user's, but one edit with the typing before it, until ll_session_end_edit
  LL_BY_PASTING, // as the user's, and rewrites good input as the editor shows it
  LL_BY_AUTHOR,  // as a program's, and rewrites good input
  LL_BY_PREVIEW, // as the user's, for a moment: there is nothing to undo
} ll_edit;

// An interactive session keeps a history and draws handles. NULL when memory runs out.
ll_session *ll_session_new(bool interactive);
void ll_session_free(ll_session *session);

// Replaces the figure with a link's. Other labs keep their input.
void ll_session_open(ll_session *session, ll_span link);

// As ll_session_open, with the input beside the link so that it needs no escaping. It stays as it is written.
void ll_session_open_input(ll_session *session, ll_span link, ll_span input);

// `changes` is written like a link; a key without `=` is removed.
void ll_session_edit(ll_session *session, ll_span changes, ll_edit how);

// Brings the model, the view and the history into line with a state that has been edited.
void ll_session_refresh(ll_session *session, ll_edit how);

// A pause in typing lets the camera follow. Settling also ends the edit, so that it is undone by itself.
void ll_session_pause_typing(ll_session *session);
void ll_session_end_edit(ll_session *session);

// The present lab's. Each has its own, so that undoing never changes the lab.
ll_history *ll_session_history(ll_session *session);
void ll_session_undo(ll_session *session);
void ll_session_redo(ll_session *session);
void ll_session_pick_item(ll_session *session, ll_wide index);

// Does a slice of the lab's work. True while there is more.
bool ll_session_work(ll_session *session);

// Whether the model is of the present input, which is good and solved.
bool ll_session_solved(const ll_session *session);

void ll_session_link(const ll_session *session, ll_text *out);

// The judge's text, cut to `most` rows and columns unless that is 0. False if there is none, or it is too long.
bool ll_session_answer(const ll_session *session, int most, ll_text *out);

// framing.c
ll_framing ll_session_framing(const ll_session *session); // what Fit shows of its model
void ll_session_resize(ll_session *session, double width, double height);
void ll_session_reframe(ll_session *session, bool glide);
void ll_session_move(ll_session *session, ll_spot from, ll_spot to, double zoom, bool glide);
bool ll_session_in_sight(const ll_session *session);       // whether any of what Fit shows is in the frame
bool ll_session_tick(ll_session *session, double seconds); // true while anything moves

// picture.c
ll_palette ll_session_palette(const ll_session *session);
void ll_session_draw(const ll_session *session, ll_scene *scene);

// status.c: JSON for the shell
void ll_session_status(ll_session *session, ll_text *json);
void ll_session_chapters(ll_session *session, ll_text *json);
