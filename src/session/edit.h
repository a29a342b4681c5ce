// Changes a session's keys. Each of these functions refreshes the session before it returns.
#pragma once

#include "session/types.h"

// Replaces the figure with a link's. Other labs keep their input. Unless `input` is {0}, it is the lab's input, which
// needs no escaping and stays as it is written.
void ll_session_open(ll_session *session, ll_span link, ll_span input);

// `changes` is written like a link, and a key without `=` is removed.
void ll_session_edit(ll_session *session, ll_span changes, ll_edit how);

// Lets the camera follow what has been typed. More typing still belongs to the same edit.
void ll_session_pause_typing(ll_session *session);

// Ends a run of typing or a drag, so that it is undone by itself.
void ll_session_end_edit(ll_session *session);

void ll_session_undo(ll_session *session);
void ll_session_redo(ll_session *session);

// Opens or closes the question of the present step. Another step or input closes it too. No link holds this.
void ll_session_ask(ll_session *session, bool asking);

// Picks the lab's item with this number, from 1, or none for 0.
void ll_session_pick_item(ll_session *session, ll_wide index);
