// The text of the key `marks`, which docs/links.md defines: point 4,1 "P"; cell 3,3; box 3,3,6,6 red "a hole"
#pragma once

#include "base/report.h"
#include "draw/colours.h"

// Each of these faults has the mark's number, from 1, as its first value.
LL_CODE(LL_UNKNOWN_MARK, "unknown-mark");
LL_CODE(LL_BAD_MARK_NUMBERS, "bad-mark-numbers"); // how many are wanted
LL_CODE(LL_MARK_TOO_FAR, "mark-too-far");
LL_CODE(LL_EMPTY_MARK, "empty-mark");
LL_CODE(LL_UNKNOWN_COLOUR, "unknown-colour");
LL_CODE(LL_UNCLOSED_LABEL, "unclosed-label");
LL_CODE(LL_LABEL_TOO_LONG, "label-too-long"); // limit, length
LL_CODE(LL_AFTER_MARK, "after-mark");
LL_CODE(LL_TOO_MANY_MARKS, "too-many-marks"); // limit

// The kinds from LL_BOX_MARK on have two points, and those from LL_ARROW_MARK on are straight lines.
typedef enum ll_mark_kind {
  LL_POINT_MARK,
  LL_CELL_MARK,
  LL_TEXT_MARK,
  LL_BOX_MARK,
  LL_ARROW_MARK,
  LL_SEGMENT_MARK
} ll_mark_kind;

static inline bool ll_is_straight(ll_mark_kind kind) { return kind >= LL_ARROW_MARK; }

extern const char *const *const ll_mark_kinds; // NULL-ended

typedef struct ll_mark {
  ll_mark_kind kind;
  ll_point from, to; // These are within ±LL_MAX_NUMBER. A point or a text has them equal, and a cell at two corners.
  int colour;        // This is a position in ll_colour_names, or -1.
  ll_span text;      // This is the mark's part of the list's source.
  size_t label;      // The mark's label starts at this offset in the list's labels.
  ll_fault fault;    // If there is a fault, only `text` means anything.
} ll_mark;

// This starts as {0}.
typedef struct ll_mark_list {
  ll_text source;
  LL_LIST(ll_mark) marks; // Bad marks are listed too.
  ll_text labels;         // Each label ends in a NUL.
  ll_fault fault;         // This is the first bad mark's fault.
} ll_mark_list;

void ll_mark_list_free(ll_mark_list *list);

// Replaces the list. Returns false when memory runs out, which leaves it empty.
bool ll_mark_list_read(ll_mark_list *list, ll_span source);

const char *ll_mark_label(const ll_mark_list *list, const ll_mark *mark);

// Returns the fault in giving this label to the mark with this number. Its code is LL_OK if there is none.
ll_fault ll_label_fault(ll_span label, size_t number);

// Returns the mark's numbers as the key has them.
ll_phrase ll_mark_numbers(const ll_mark *mark);

// Writes the source with `mark` at `index`, which may be the count. NULL removes the one that is there.
// The other marks stay as they were typed.
void ll_mark_list_write(const ll_mark_list *list, size_t index, const ll_mark *mark, ll_span label, ll_text *out);
