// Draws the whole picture: the lab's figure, the highlights, the add-ons, and the keyboard's crosshair.
#pragma once

#include "session/highlights.h"
#include "session/types.h"

void ll_session_draw(const ll_session *session, ll_scene *scene);

// Draws the picture as another camera sees it. The session keeps its own camera.
void ll_session_draw_through(ll_session *session, ll_camera camera, ll_scene *scene);

// Whether the picture has changed since ll_session_note_drawn.
bool ll_session_needs_redraw(const ll_session *session);
void ll_session_request_redraw(ll_session *session);
void ll_session_note_drawn(ll_session *session);

void ll_session_set_appearance(ll_session *session, ll_appearance appearance);
ll_palette ll_session_palette(const ll_session *session);

// Gives the lab the words for its labels, in the form of the view's `words`. Too long a list counts as an empty one.
void ll_session_set_words(ll_session *session, ll_span words);

// Whether the picture may have a label that the font lacks, and that a browser must draw.
bool ll_session_needs_lettering(const ll_session *session);

// This sets the view's fields of the same names (labs/lab.h), for an export.
void ll_session_set_stage(ll_session *session, int stage, double phase);

// The session takes over the highlights, and shows them until its input changes. If memory has run out for them, it
// reports that as its link's error.
void ll_session_set_highlights(ll_session *session, ll_highlights highlights);
void ll_session_add_highlight(ll_session *session, ll_highlight cell);
const ll_highlights *ll_session_highlights(const ll_session *session);
