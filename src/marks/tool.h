// Editing marks by pointing. Each edit rewrites the key and refreshes the session, and can be undone apart from the
// input's edits. One that cannot be made leaves its reason in the marks' `refusal`.
#pragma once

#include "marks/marks.h"

// `colour` is that of new marks; any but a colour's name gives the usual one.
void ll_tool_take(ll_session *session, ll_tool tool, ll_span colour);

// These do nothing unless there is such a mark. Choosing -1 chooses none.
void ll_tool_choose(ll_session *session, int index);
void ll_tool_label(ll_session *session, int index, ll_span label);
void ll_tool_colour(ll_session *session, int index, ll_span colour);
void ll_tool_remove(ll_session *session, int index);

void ll_tool_travel(ll_session *session, int direction); // -1 undoes, +1 redoes

// The marks and the tool's state. web/core/marks.ts has the type.
void ll_tool_write(ll_session *session, ll_text *json);

// For the add-on: notes the keys in the history, once a tool has been taken up.
void ll_tool_record(ll_session *session);

// For gestures: sets the key to the list with `mark` at `index`, as ll_mark_list_write does. False if it is refused.
bool ll_tool_put(ll_session *session, int index, const ll_mark *mark, ll_span label);
