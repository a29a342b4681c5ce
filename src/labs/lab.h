// A lab is one const table of functions over a model of its own. Pan, zoom, undo, links, export and stepping
// are written once, in session/. docs/architecture.md shows how to add a lab.
#pragma once

#include "base/json.h"
#include "base/limits.h"
#include "base/names.h"
#include "base/report.h"
#include "draw/drawing.h"
#include "labs/registry.h"
#include "labs/state.h"

typedef enum ll_key_role {
  LL_INPUT,  // the text that the user edits; a lab's first key
  LL_OPTION, // changes the problem, so the model is opened again
  LL_STYLE,  // goes with the input, and is undone with it, but changes no answer
  LL_PICK,   // points at something in the model
} ll_key_role;

typedef struct ll_key {
  const char *name; // distinct from every other lab's
  ll_key_role role;
  const char *usual; // a value that links leave out, or NULL
} ll_key;

// What a lab remembers during a drag, which outlives the models that the drag replaces.
typedef struct ll_grip {
  int kind; // the lab's own; 0 when nothing is held
  ll_point fixed, moved;
} ll_grip;

// What the keys `names` and `colours` make of one row of the input.
typedef struct ll_row_style {
  const char *name, *caption; // the name may be empty; the caption is the row with it
  ll_role role;
  bool hidden;
} ll_row_style;

// How a model is being looked at.
typedef struct ll_view {
  ll_camera camera;
  uint32_t layers;        // a bit for each of the lab's layers
  bool layers_chosen;     // the user chose them, so they are drawn even where they crowd the picture
  int chapter;            // of the walkthrough; -1 for the finished figure
  ll_wide step;           // from 1
  double phase;           // of the step's motion or the figure's growth, from 0 to 1
  bool asking;            // the step's question is open, so the picture must not give its answer
  int guess;              // while it is open, `handle` may set the choice that a tap makes, from 1
  int stage;              // of the build-up animation, from 1; 0 for the whole figure
  bool interactive;       // whether handles are drawn, which is false in an export
  bool pointing, drawing; // `pointer` is in the frame; the pencil is down
  ll_spot pointer;
  double reach; // how near the pointer must be to a thing, in pixels
  ll_grip grip;
  const ll_row_style *styles; // of the first `style_count` rows; NULL if no row has a name or a colour
  int style_count;
  const char *words; // for labels, in the reader's language, as `name|word|name|word`; NULL if there are none
} ll_view;

// Returns the word for a label, or an empty one. Spell the name as LL_NAME(label, "area"), for the build to find.
ll_phrase ll_label_word(const ll_view *view, const char *name);

#define LL_SHOWS(view, layer) (((view)->layers >> (layer)&1) != 0)

typedef struct ll_framing {
  ll_rect rect;   // what Fit shows
  ll_area margin; // pixels to keep free on each side of it
  ll_point size;  // the figure lies between the origin and here; {0, 0} if it has no bounds
} ll_framing;

typedef enum ll_gesture { LL_TAP, LL_GRAB, LL_DRAG, LL_DROP } ll_gesture;
typedef enum ll_destination { LL_FOR_EDITOR, LL_FOR_LINK } ll_destination;

typedef struct ll_extent {
  int64_t rows, columns;
} ll_extent;

// Next visits every step of a chapter that has at most LL_SHORT_CHAPTER, unless the chapter is `sparse`.
enum { LL_SHORT_CHAPTER = 12, LL_MAX_STOPS = 64 };

// Every step is computed from its number alone.
typedef struct ll_walk {
  // This list ends with NULL. A bare `step=7` counts through it, so a new chapter goes at its end. The order of reading
  // is that of the routes in the lab's lesson.ts.
  const char *const *chapters;
  ll_wide (*length)(const void *model, int chapter); // may be 0

  // Writes up to LL_MAX_STOPS steps of a long chapter for Next to visit, in any order, and returns how many. If it
  // returns 0, Next visits as many of the first steps as it can, and the last. It may cache in the model.
  int (*stops)(void *model, int chapter, ll_wide *stops);

  // Writes the fields "say", which names a sentence in the shell, and the numbers that go in it.
  void (*explain)(const void *model, const ll_view *view, ll_text *json);

  // Optional. Whether the step draws something other than the figure in its own coordinates.
  bool (*departs)(const void *model, const ll_view *view);

  int first; // `step=start` opens this chapter, which begins the first route.

  // Bit c is set if chapter c may have steps at which nothing happens, so that `stops` chooses however short it is.
  unsigned sparse;
} ll_walk;

typedef struct ll_lab {
  const char *name;
  const ll_key *keys;        // ends with a NULL name
  const char *const *layers; // NULL-ended; includes "answer"
  uint32_t usual_layers;
  int y_sign;       // +1 if y grows downward, -1 if upward
  bool steady;      // its figure is edited in place, so an edit or a tap leaves the camera alone
  bool grows;       // a new input's figure builds itself up, while view->phase runs outside the walkthrough
  bool picks_cells; // a tap picks a cell, and not a lattice point

  // Returns the input to show when the link gives none.
  ll_phrase (*example)(const ll_state *state);

  // Reads the input and options, reporting what is wrong. Returns NULL if there is nothing to draw; the model
  // is the caller's to close, and keeps no pointer into the state.
  void *(*open)(const ll_state *state, ll_report *report);
  void (*close)(void *model);

  // Optional. Does a few milliseconds of work, and returns the part done: 1 when finished or failed.
  double (*work)(void *model, ll_report *report);

  // Reads the picks. Returns the key of one that does not fit the model, or NULL.
  const char *(*pick)(void *model, const ll_state *state);

  // Rewrites input that had no error. A lab with `names` keeps labels for the editor, as `L1: y = x`, and also takes a
  // model with bad rows, which it leaves empty.
  void (*write_input)(const void *model, ll_destination destination, ll_text *out);

  // `measure` returns the size of the answer's text. `write_answer` writes its top left corner, of at most `part`.
  ll_extent (*measure)(const void *model);
  void (*write_answer)(const void *model, ll_extent part, ll_text *out);

  // Writes the JSON fields "facts" and, if something is pointed at or picked, "readout". If the input is a list,
  // the facts give its number of `rows`, for the editor's gutter.
  void (*describe)(const void *model, const ll_view *view, ll_text *json);

  // Returns what Fit shows. Of the view's camera, only the width and height are valid here.
  ll_framing (*frame)(const void *model, const ll_view *view);

  // Adds the figure to an empty scene, through view->camera.
  void (*draw)(const void *model, const ll_view *view, ll_scene *scene);

  // How many frames the GIF builds the figure up in, each drawn with its view->stage; 1 for none.
  int (*stages)(const void *model);

  // Answers a gesture at view->pointer by editing the state. LL_GRAB only sets view->grip, if there is
  // something to drag, and LL_DRAG and LL_DROP follow only then.
  void (*handle)(const void *model, ll_view *view, ll_gesture gesture, ll_state *state);

  // Optional. Picks the item with this number, from 1, or none for 0; "facts" gives their `count` and the picked
  // `index`.
  void (*pick_item)(const void *model, ll_wide index, ll_state *state);

  // Optional. Where the answer's character at row 0, column 0 is centred, if the picture shows it cell by cell.
  bool (*first_cell)(const void *model, const ll_view *view, ll_spot *centre);

  const ll_walk *walk;

  // Optional. See labs/exercise.h.
  const struct ll_lab_exercise *exercise;
} ll_lab;

#define LL_DECLARE_LAB(name) extern const ll_lab ll_##name##_lab;
LL_LABS(LL_DECLARE_LAB)

#define LL_LAB_POSITION(name) ll_##name##_position,
enum { LL_LABS(LL_LAB_POSITION) LL_LAB_COUNT };

extern const ll_lab *const ll_labs[]; // NULL-ended

// Returns the lab's position in LL_LABS.
int ll_lab_index(const ll_lab *lab);

const ll_lab *ll_lab_named(ll_span name);

// Whether a text of this size is within LL_MAX_OUTPUT. If not, `fault` says so.
static inline bool ll_text_fits(ll_extent size, ll_fault *fault) {
  if ((ll_wide)size.rows * size.columns <= LL_MAX_OUTPUT) return true;
  *fault = LL_FAULT(LL_OUTPUT_TOO_LONG, size.columns, size.rows, LL_MAX_OUTPUT);
  return false;
}
