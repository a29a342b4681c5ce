// The keys `names` and `colours`, of a lab that lists them: an entry for each row of its input, joined by semicolons.
// A label in the input sets its row's name, and the entries follow their rows as the reader edits.
#include <stdlib.h>

#include "base/limits.h"
#include "draw/colours.h"
#include "draw/font.h"
#include "marks/list.h"
#include "marks/rows.h"
#include "session/addon.h"

typedef struct ll_styles {
  ll_text input, names, colours; // as they were last read
  bool by_user;
  ll_row_style *rows;
  ll_text words; // what the rows point to
} ll_styles;

// How the rows have changed since they were last read.
typedef struct edit {
  ll_spans before, now;
  int *sources;
} edit;

static void close_styles(ll_session *session) {
  ll_styles *styles = session->styles;
  session->styles = NULL;
  session->view.styles = NULL;
  if (!styles) return;
  ll_text *texts[] = {&styles->input, &styles->names, &styles->colours, &styles->words};
  for (int i = 0; i < LL_COUNT(texts); i++) ll_text_free(texts[i]);
  free(styles->rows);
  free(styles);
}

static void prepare(ll_session *session, ll_edit how) {
  if (!session->model) close_styles(session);
  if (session->styles) session->styles->by_user = how != LL_BY_PROGRAM && how != LL_BY_AUTHOR;
}

static bool has_styles(const ll_lab *lab) {
  const ll_key *key = lab->keys;
  while (key->name && key->role != LL_STYLE) key++;
  return key->name != NULL;
}

// A label that could not be kept as a name is passed over, like any other word around the input.
static ll_span label_of(ll_span row) {
  const ll_span label = ll_row_label(row);
  return ll_vet_label(label, 0).code || ll_span_has(label, ';') ? ll_span_of("") : label;
}

// A key that this edit has set is taken as it is, with labels for the names that it lacks. Otherwise a new label wins.
static ll_span name_of(const edit *made, int row, int source, ll_span entry, bool is_set) {
  const ll_span label = label_of(ll_part_at(&made->now, row));
  const bool relabelled = !is_set && !ll_span_equals(label, label_of(ll_part_at(&made->before, source)));
  return relabelled || entry.at == entry.end ? label : entry;
}

// Brings one key into line with the rows, and leaves its value in `last`.
static void follow(ll_session *session, const edit *made, const char *key, ll_text *last) {
  ll_state *state = &session->state;
  const bool is_set = !ll_span_equals(ll_state_get(state, key), ll_text_span(last));
  const bool moves = !is_set && session->styles->by_user, names = last == &session->styles->names;
  ll_spans entries = {0};
  ll_text value = {.failed = !ll_split(ll_state_get(state, key), ';', &entries)};
  const int rows = (int)made->now.count;
  const int count = moves && made->before.count != made->now.count ? rows : LL_MAX(rows, (int)entries.count);
  bool differs = count < (int)entries.count;
  for (int row = 0, written = 0; row < count; row++) {
    const int source = moves && row < rows ? made->sources[row] : row;
    ll_span entry = ll_part_at(&entries, source);
    if (names) entry = name_of(made, row, source, entry, is_set);
    differs |= !ll_span_equals(entry, ll_part_at(&entries, row));
    for (; written < row && entry.at < entry.end; written++) ll_text_char(&value, ';');
    ll_text_add(&value, entry);
  }
  if (value.failed || (differs && value.count > 0)) ll_state_adopt(state, key, &value);
  else if (differs) ll_state_clear(state, key);
  ll_state_take_change(state, key);
  ll_text_free(&value);
  free(entries.items);
  ll_text_free(last);
  ll_text_add(last, ll_state_get(state, key));
  state->failed |= last->failed;
}

static void complain(ll_session *session, ll_fault fault, int row) {
  fault.values[0] = row + 1;
  if (!session->link_error.code) session->link_error = fault;
}

static void put_name(ll_text *words, ll_span name) {
  for (; name.at < name.end; name.at++) ll_text_char(words, (uint8_t)*name.at < ' ' ? ' ' : *name.at);
}

// Leaves the row's name and caption at the end of the words.
static ll_row_style read_row(ll_session *session, int row, ll_span text, ll_span name, ll_span colour) {
  ll_styles *styles = session->styles;
  const int named = ll_colour_named(colour);
  const ll_row_style style = {.role = ll_colour_role(named < 0 ? row % LL_SERIES_COUNT : named),
                              .hidden = ll_span_is(colour, "none")};
  if (named < 0 && !style.hidden && colour.at < colour.end)
    complain(session, ll_fault_about(LL_UNKNOWN_ROW_COLOUR, colour), row);
  ll_fault fault = ll_vet_label(name, 0);
  if (fault.code) {
    fault.code = LL_NAME_TOO_LONG;
    complain(session, fault, row);
    name.end = name.at;
  }
  put_name(&styles->words, name);
  ll_text_char(&styles->words, '\0');
  put_name(&styles->words, name);
  if (name.at < name.end) ll_text_put(&styles->words, ": ");
  // The font draws a hyphen as a minus, which a browser would not.
  for (ll_span body = ll_row_body(text); body.at < body.end; body.at++)
    if (*body.at == '-' && name.at < name.end) ll_text_put(&styles->words, "−");
    else ll_text_char(&styles->words, *body.at);
  ll_text_char(&styles->words, '\0');
  return style;
}

static bool read_rows(ll_session *session, const ll_spans *rows) {
  ll_styles *styles = session->styles;
  ll_spans names = {0}, colours = {0};
  free(styles->rows);
  ll_text_free(&styles->words);
  const int count = (int)rows->count;
  styles->rows = calloc(rows->count + 1, sizeof *styles->rows);
  bool stored = styles->rows && ll_split(ll_text_span(&styles->names), ';', &names) &&
                ll_split(ll_text_span(&styles->colours), ';', &colours);
  for (int row = 0; stored && row < count; row++)
    styles->rows[row] =
        read_row(session, row, ll_part_at(rows, row), ll_part_at(&names, row), ll_part_at(&colours, row));
  stored &= !styles->words.failed;
  const char *word = styles->words.items;
  for (int row = 0; stored && row < count; row++) {
    styles->rows[row].name = word;
    styles->rows[row].caption = ll_span_of(word).end + 1;
    session->lettering |= !styles->rows[row].hidden && !ll_font_has(word);
    word = ll_span_of(styles->rows[row].caption).end + 1;
  }
  session->view.styles = stored ? styles->rows : NULL;
  session->view.style_count = count;
  free(names.items);
  free(colours.items);
  return stored;
}

static bool restyle(ll_session *session, ll_span input) {
  ll_styles *styles = session->styles;
  edit made = {0};
  bool stored = ll_split(ll_text_span(&styles->input), '\n', &made.before) && ll_split(input, '\n', &made.now);
  made.sources = stored ? ll_trace_rows(&made.before, &made.now) : NULL;
  if (made.sources) {
    follow(session, &made, "names", &styles->names);
    follow(session, &made, "colours", &styles->colours);
  }
  stored = made.sources && read_rows(session, &made.now);
  free(made.before.items);
  free(made.now.items);
  free(made.sources);
  return stored;
}

static void read_keys(ll_session *session, bool new_problem) {
  ll_state *state = &session->state;
  if (!session->model || !has_styles(session->lab)) {
    close_styles(session);
    return;
  }
  const bool keyed = ll_state_has(state, "names") || ll_state_has(state, "colours");
  if (!keyed && !(new_problem && ll_span_has(ll_state_get(state, session->lab->keys[0].name), ':'))) {
    close_styles(session);
    return;
  }
  ll_text input = {0};
  session->lab->write_input(session->model, LL_FOR_EDITOR, &input);
  if (!session->styles) session->styles = calloc(1, sizeof *session->styles);
  if (!session->styles || input.failed || !restyle(session, ll_text_span(&input))) {
    state->failed = true;
    ll_text_free(&input);
    close_styles(session);
    return;
  }
  ll_text_free(&session->styles->input);
  session->styles->input = input;
}

const ll_addon ll_styles_addon = {.prepare = prepare, .read = read_keys, .close = close_styles};
