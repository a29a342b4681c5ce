// The types that a session's functions take.
#pragma once

#include "labs/lab.h"

typedef struct ll_session ll_session;

// Who or what makes an edit. The camera follows a user's edit, and stays out of a program's.
typedef enum ll_edit {
  LL_BY_PROGRAM, // A program sets exactly these keys.
  LL_BY_USER,    // The user makes one whole edit.
  LL_BY_TYPING,  // The user types. It is one edit with the typing before it, until ll_session_end_edit.
  LL_BY_PASTING, // The user pastes, and a good input is rewritten as the editor shows it.
  LL_BY_AUTHOR,  // A link or an attribute sets keys as a program does, and a good input is rewritten.
  LL_BY_PREVIEW, // The user looks at these keys for a moment, which leaves nothing to undo.
  LL_BY_UNDO,    // The user undoes or redoes an edit.
} ll_edit;

static inline bool ll_is_by_user(ll_edit how) { return how != LL_BY_PROGRAM && how != LL_BY_AUTHOR; }

typedef struct ll_finger {
  int id;
  ll_spot at;
} ll_finger;

// What the reader's device and the host page ask of the picture.
typedef struct ll_appearance {
  bool dark;                // The key `theme` overrides this.
  bool animated;            // The camera glides and steps move.
  int32_t colours[LL_GRID]; // These are the custom colours of ll_palette_of.
} ll_appearance;

// The add-ons (addon.h), in the order in which their hooks are called.
typedef enum ll_addon_id { LL_MARKS_ADDON, LL_ROW_STYLES_ADDON, LL_EXERCISE_ADDON, LL_ADDON_COUNT } ll_addon_id;
