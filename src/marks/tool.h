// Edits marks by pointing. Each edit rewrites the key and refreshes the session, whose history can then undo it. An
// edit that cannot be made leaves its reason in the marks' `refusal`.
#pragma once

#include "marks/marks.h"

// New marks get this colour. Any text but a colour's name gives the usual colour.
void ll_tool_take(ll_session *session, ll_tool tool, ll_span colour);

// These do nothing unless there is such a mark. Choosing -1 chooses none.
void ll_tool_choose(ll_session *session, int index);
void ll_tool_label(ll_session *session, int index, ll_span label);
void ll_tool_colour(ll_session *session, int index, ll_span colour);
void ll_tool_remove(ll_session *session, int index);

// Writes the marks and the tool's state as JSON. web/core/marks.ts has the type.
void ll_tool_write(ll_session *session, ll_text *json);

// Sets the key to the list with `mark` at `index`, as ll_mark_list_write does, and leaves the refresh to the caller.
// Returns false if the edit is refused.
bool ll_tool_put(ll_session *session, int index, const ll_mark *mark, ll_span label);
