#include "session/model.h"

#include "session/private.h"

void ll_session_drop_model(ll_session *session) {
  if (session->model) session->lab->close(session->model);
  session->model = NULL;
  session->view.chapter = -1;
  session->progress = 1;
}

static void take_model(ll_session *session, void *model) {
  ll_session_drop_model(session);
  session->model = model;
  session->progress = session->lab->work ? 0 : 1;
}

static void *read_model(ll_session *session, void *old, bool of_link) {
  if (old) session->lab->close(old);
  ll_report_free(&session->report);
  session->report.of_link = of_link;
  void *model = session->lab->open(&session->state, &session->report);
  if (model) session->lab->pick(model, &session->state);
  return model;
}

// The notes stay, because they say what the rewriting left out. The places in the old text are dropped.
static void rewrite_input(ll_session *session, const void *model) {
  ll_text written = {0};
  session->lab->write_input(model, LL_FOR_EDITOR, &written);
  ll_state_adopt(&session->state, session->lab->keys[0].name, &written);
  session->report.skipped.count = 0;
  session->report.runs.count = LL_MIN(session->report.runs.count, 1);
  if (session->report.runs.count) session->report.runs.items[0].line = 1;
}

// A bad input that came joined by semicolons is put one row to a line, so that the editor can mark the row.
static void *unfold_rows(ll_session *session, void *model) {
  ll_state *state = &session->state;
  const char *key = session->lab->keys[0].name;
  const ll_span input = ll_state_get(state, key);
  if (!ll_span_has(input, ';') || ll_span_has(input, '\n') || ll_span_has(input, '[') || ll_span_has(input, '{'))
    return model;
  ll_text joined = {0}, rows = {0};
  ll_text_add(&joined, input);
  for (const char *at = input.at; at < input.end; at++) ll_text_char(&rows, *at == ';' ? '\n' : *at);
  ll_state_adopt(state, key, &rows);
  model = read_model(session, model, session->report.of_link);
  // On a line of its own, a bad row may pass for a title.
  if (!session->report.error.code) {
    ll_state_adopt(state, key, &joined);
    model = read_model(session, model, session->report.of_link);
  }
  ll_text_free(&joined);
  return model;
}

bool ll_session_open_model(ll_session *session, bool tidy, bool of_link) {
  const ll_lab *lab = session->lab;
  ll_state *state = &session->state;
  const char *input = lab->keys[0].name;
  tidy = (tidy || !ll_state_has(state, input)) && session->view.interactive;
  if (!ll_state_has(state, input)) ll_state_put(state, input, lab->example(state).text);
  if (session->progress < 1) ll_session_drop_model(session);
  void *model = read_model(session, NULL, of_link);
  if (tidy && !session->report.error.code) rewrite_input(session, model);
  else if (tidy && session->report.error.row > 0 && session->report.runs.count > 1) model = unfold_rows(session, model);
  ll_state_take_change(state, input);
  if (model) take_model(session, model);
  ll_highlights_free(&session->highlights);
  session->model_revision++;
  return model != NULL;
}

void ll_session_show_model_of(ll_session *session, const ll_state *state) {
  ll_report ignored = {0};
  void *model = session->lab->open(state, &ignored);
  ll_report_free(&ignored);
  if (model) take_model(session, model);
}

void ll_session_work_once(ll_session *session) {
  session->progress = session->lab->work(session->model, &session->report);
  session->model_revision += session->progress >= 1;
}
