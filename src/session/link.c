#include "session/link.h"

#include <string.h>

#include "read/fold.h"

const char *const *const ll_shared_keys =
    LL_NAMES(key, "view", "show", "step", "mode", "code", "lang", "theme", "controls", "parts", "chapters",
             LL_NAME(authorKey, "marks"), LL_NAME(authorKey, "clip"), LL_NAME(authorKey, "task"),
             LL_NAME(authorKey, "seed"), LL_NAME(authorKey, "try"));

// Returns the key's name as a string that outlives any state, or NULL if the key is unknown.
static const char *known_key(ll_span name) {
  static const char *const leading[] = {"v", "lab", "typed", NULL};
  if (ll_span_find(name, leading) >= 0) return leading[ll_span_find(name, leading)];
  if (ll_span_find(name, ll_shared_keys) >= 0) return ll_shared_keys[ll_span_find(name, ll_shared_keys)];
  for (const ll_lab *const *lab = ll_labs; *lab; lab++)
    for (const ll_key *key = (*lab)->keys; key->name; key++)
      if (ll_span_is(name, key->name)) return key->name;
  return NULL;
}

static int hex_value(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  digit |= 0x20;
  return digit >= 'a' && digit <= 'f' ? digit - 'a' + 10 : -1;
}

static void decode(ll_span value, ll_text *out, ll_fault *fault) {
  char *at = ll_text_extend(out, ll_span_length(value));
  if (!at) return;
  for (; value.at < value.end; value.at++) {
    const bool escape =
        *value.at == '%' && value.end - value.at > 2 && hex_value(value.at[1]) >= 0 && hex_value(value.at[2]) >= 0;
    if (*value.at == '%' && !escape && !fault->code)
      *fault = ll_fault_about(LL_BAD_ESCAPE, (ll_span){value.at, value.at + LL_MIN(3, value.end - value.at)});
    *at++ = escape ? (char)(hex_value(value.at[1]) * 16 + hex_value(value.at[2])) : *value.at;
    if (escape) value.at += 2;
  }
  out->count = (size_t)(at - out->items);
}

// Removes and returns a pair's name, which leaves its value.
static ll_span take_name(ll_span *pair) {
  ll_span name = ll_span_cut(pair, '=');
  // An HTML editor that escapes a link twice leaves `amp;` before each name.
  if (ll_span_length(name) > 4 && ll_span_is((ll_span){name.at, name.at + 4}, "amp;")) name.at += 4;
  return name;
}

// Finds what an encoder has made of the `&` between two keys. A link that still has an `&` may hold these in a label.
static ll_span escaped_separator(ll_span link) {
  static const char *const escapes[] = {"%26", "%2526", "\\u0026", "%5Cu0026"};
  if (ll_span_has(link, '&')) return (ll_span){0};
  for (; link.at < link.end; link.at++) {
    for (int i = 0; i < LL_COUNT(escapes) && ll_is_one_of((uint8_t)*link.at, "%\\"); i++) {
      const ll_span escape = {link.at, link.at + LL_MIN(strlen(escapes[i]), ll_span_length(link))};
      ll_span next = {escape.end, escape.end + LL_MIN(link.end - escape.end, (ptrdiff_t)sizeof "chapters=")};
      if (ll_span_is(escape, escapes[i]) && ll_span_has(next, '=') && known_key(ll_span_cut(&next, '='))) return escape;
    }
  }
  return (ll_span){0};
}

ll_fault ll_link_damage(ll_span link) {
  ll_fault fault = {0};
  static const char *const promise_or_start[] = {"end", "en", "e", "", NULL};
  bool promised = false, ended = false;
  for (ll_span rest = link; rest.at < rest.end;) {
    ll_span value = ll_span_cut(&rest, '&');
    const bool bare = !ll_span_has(value, '=');
    const ll_span name = take_name(&value);
    // If the `&` after the promise has been mangled, its value runs on into the rest of the link.
    const ll_span start = {value.at, value.at + LL_MIN(value.end - value.at, 3)};
    promised |= ll_span_is(name, "to") && ll_span_find(start, promise_or_start) >= 0;
    ended |= ll_span_is(name, "end") && value.at < value.end;
    if (bare && known_key(name) && !fault.code) fault = ll_fault_about(LL_KEY_WITHOUT_VALUE, name);
  }
  const ll_span separator = escaped_separator(link);
  if (separator.at) return ll_fault_about(LL_BAD_ESCAPE, separator);
  if (promised && !ended) return LL_FAULT(LL_CUT_LINK, 0);
  // Text with no key at all is a link that has been mangled, not a request for the first example.
  if (!fault.code && link.at < link.end && !ll_span_has(link, '=')) return ll_fault_about(LL_NOT_A_LINK, link);
  return fault;
}

ll_fault ll_link_read(ll_span link, ll_state *state) {
  ll_fault fault = {0};
  while (link.at < link.end) {
    ll_span value = ll_span_cut(&link, '&');
    const bool removed = !ll_span_has(value, '=');
    const char *key = known_key(take_name(&value));
    ll_text decoded = {0};
    if (key && removed) ll_state_clear(state, key);
    if (!key || removed) continue;
    decode(value, &decoded, &fault);
    ll_state_adopt(state, key, &decoded);
  }
  return fault;
}

void ll_link_add(ll_text *link, const char *key, ll_span value) {
  if (link->count > 0) ll_text_char(link, '&');
  ll_text_put(link, key);
  ll_text_char(link, '=');
  for (; value.at < value.end; value.at++) {
    const uint8_t byte = (uint8_t)*value.at, letter = byte | 0x20;
    // Chat apps leave final punctuation out of a link.
    if (ll_is_digit(byte) || (letter >= 'a' && letter <= 'z') ||
        (ll_is_one_of(byte, "-.,;=/") && value.at + 1 < value.end)) {
      ll_text_char(link, (char)byte);
    } else {
      const char escape[] = {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15], '\0'};
      ll_text_put(link, escape);
    }
  }
}

void ll_link_add_change(ll_text *link, const ll_state *state, const char *key) {
  if (ll_state_has(state, key)) {
    ll_link_add(link, key, ll_state_get(state, key));
  } else {
    ll_text_char(link, '&');
    ll_text_put(link, key);
  }
}

void ll_link_write(const ll_lab *lab, const void *model, const ll_state *state, ll_text *link) {
  ll_link_add(link, "lab", ll_span_of(lab->name));
  ll_text input = {0};
  if (model) lab->write_input(model, LL_FOR_LINK, &input);
  for (const ll_key *key = lab->keys; key->name; key++) {
    const ll_span value = model && key->role == LL_INPUT ? ll_text_span(&input) : ll_state_get(state, key->name);
    if (ll_state_has(state, key->name) && !(key->usual && ll_span_is(value, key->usual)))
      ll_link_add(link, key->name, value);
  }
  link->failed |= input.failed;
  ll_text_free(&input);
  for (const char *const *key = ll_shared_keys; *key; key++)
    if (ll_state_has(state, *key)) ll_link_add(link, *key, ll_state_get(state, *key));
}

const ll_lab *ll_link_lab(const ll_state *state, ll_fault *fault) {
  if (ll_state_has(state, "v") && !ll_state_is(state, "v", "1")) {
    ll_wide version;
    const bool newer = ll_state_integers(state, "v", &version, 1) && version > 1;
    *fault = ll_fault_about(newer ? LL_NEWER_LINK : LL_BAD_KEY, newer ? ll_state_get(state, "v") : ll_span_of("v"));
    return NULL;
  }
  if (ll_state_has(state, "lab")) {
    const ll_lab *lab = ll_lab_named(ll_state_get(state, "lab"));
    if (!lab) *fault = ll_fault_about(LL_UNKNOWN_LAB, ll_state_get(state, "lab"));
    return lab;
  }
  for (const ll_lab *const *lab = ll_labs; *lab; lab++)
    if (ll_state_has(state, (*lab)->keys[0].name)) return *lab;
  return ll_labs[0];
}
