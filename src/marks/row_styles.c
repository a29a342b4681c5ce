#include "marks/row_styles.h"

#include <stdlib.h>

#include "base/limits.h"
#include "draw/colours.h"
#include "marks/list.h"
#include "marks/rows.h"
#include "session/session.h"

typedef struct row_styles {
  ll_text input, names, colours; // These are as they were last read.
  bool by_user;
  ll_row_style *rows;
  ll_text words; // The rows' names and captions point into this text.
} row_styles;

// How the rows have changed since they were last read.
typedef struct edit {
  ll_spans before, now;
  int *sources;
} edit;

static row_styles *styles_of(const ll_session *session) { return ll_session_addon_data(session, LL_ROW_STYLES_ADDON); }

static void *open_styles(void) { return calloc(1, sizeof(row_styles)); }

static void empty_styles(row_styles *styles) {
  ll_text *texts[] = {&styles->input, &styles->names, &styles->colours, &styles->words};
  for (int i = 0; i < LL_COUNT(texts); i++) ll_text_free(texts[i]);
  free(styles->rows);
  *styles = (row_styles){0};
}

static void close_styles(void *styles) {
  empty_styles(styles);
  free(styles);
}

static void remove_styles(ll_session *session) {
  empty_styles(styles_of(session));
  ll_session_set_row_styles(session, NULL, 0);
}

// The entries can follow an edit only if there were rows before it.
static void prepare(ll_session *session, ll_edit how) {
  if (!ll_session_model(session)) remove_styles(session);
  row_styles *styles = styles_of(session);
  styles->by_user = styles->rows && ll_is_by_user(how);
}

static bool has_styles(const ll_lab *lab) {
  const ll_key *key = lab->keys;
  while (key->name && key->role != LL_STYLE) key++;
  return key->name != NULL;
}

// A label that could not be kept as a name is passed over, like any other word around the input.
static ll_span label_of(ll_span row) {
  const ll_span label = ll_row_label(row);
  return ll_label_fault(label, 0).code || ll_span_has(label, ';') ? ll_span_of("") : label;
}

// If this edit has set `names`, its entry is the name, and the row's label fills in only for an empty entry. Otherwise
// a label that has changed replaces the entry.
static ll_span name_of(const edit *made, int row, int source, ll_span entry, bool is_set) {
  const ll_span label = label_of(ll_part_at(&made->now, row));
  const bool relabelled = !is_set && !ll_span_equals(label, label_of(ll_part_at(&made->before, source)));
  return relabelled || entry.at == entry.end ? label : entry;
}

// Brings one key into line with the rows, and leaves its value in `last`.
static void follow(ll_session *session, const edit *made, const char *key, ll_text *last) {
  ll_state *state = ll_session_editable_keys(session);
  const bool is_set = !ll_span_equals(ll_state_get(state, key), ll_text_span(last));
  const bool moves = !is_set && styles_of(session)->by_user, names = last == &styles_of(session)->names;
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

static void report_row(ll_session *session, ll_fault fault, int row) {
  fault.values[0] = row + 1;
  ll_session_report_fault(session, fault);
}

static void put_name(ll_text *words, ll_span name) {
  for (; name.at < name.end; name.at++) ll_text_char(words, (uint8_t)*name.at < ' ' ? ' ' : *name.at);
}

// Returns the row's colour, and appends its name and its caption to the styles' words.
static ll_row_style read_row(ll_session *session, int row, ll_span text, ll_span name, ll_span colour) {
  row_styles *styles = styles_of(session);
  const int named = ll_colour_named(colour);
  const ll_row_style style = {.role = ll_colour_role(named < 0 ? row % LL_SERIES_COUNT : named),
                              .hidden = ll_span_is(colour, "none")};
  if (named < 0 && !style.hidden && colour.at < colour.end)
    report_row(session, ll_fault_about(LL_UNKNOWN_ROW_COLOUR, colour), row);
  ll_fault fault = ll_label_fault(name, 0);
  if (fault.code) {
    fault.code = LL_NAME_TOO_LONG;
    report_row(session, fault, row);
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
  row_styles *styles = styles_of(session);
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
    if (!styles->rows[row].hidden) ll_session_note_label(session, word);
    word = ll_span_of(styles->rows[row].caption).end + 1;
  }
  ll_session_set_row_styles(session, stored ? styles->rows : NULL, count);
  free(names.items);
  free(colours.items);
  return stored;
}

static bool restyle(ll_session *session, ll_span input) {
  row_styles *styles = styles_of(session);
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
  ll_state *state = ll_session_editable_keys(session);
  if (!ll_session_model(session) || !has_styles(ll_session_lab(session))) {
    remove_styles(session);
    return;
  }
  const bool keyed = ll_state_has(state, "names") || ll_state_has(state, "colours");
  if (!keyed && !(new_problem && ll_span_has(ll_state_get(state, ll_session_lab(session)->keys[0].name), ':'))) {
    remove_styles(session);
    return;
  }
  ll_text input = {0};
  ll_session_lab(session)->write_input(ll_session_model(session), LL_FOR_EDITOR, &input);
  if (input.failed || !restyle(session, ll_text_span(&input))) {
    state->failed = true;
    ll_text_free(&input);
    remove_styles(session);
    return;
  }
  ll_text_free(&styles_of(session)->input);
  styles_of(session)->input = input;
}

const ll_addon ll_row_styles_addon = {
    .open = open_styles, .close = close_styles, .prepare = prepare, .read = read_keys};
