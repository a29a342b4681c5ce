#include "base/json.h"

static void begin_value(ll_text *out, const char *key) {
  char last = out->count > 0 ? out->items[out->count - 1] : '[';
  if (last != '{' && last != '[') ll_text_char(out, ',');
  if (!key) return;
  ll_text_char(out, '"');
  ll_text_put(out, key);
  ll_text_put(out, "\":");
}

void ll_json_open(ll_text *out, const char *key, char bracket) {
  begin_value(out, key);
  ll_text_char(out, bracket);
}

void ll_json_span(ll_text *out, const char *key, ll_span value) {
  ll_json_open(out, key, '"');
  for (; value.at < value.end; value.at++) {
    uint8_t byte = (uint8_t)*value.at;
    if (byte < ' ' || byte == '"' || byte == '\\') {
      LL_PRINT(out, "\\u00#", byte >> 4);
      ll_text_char(out, "0123456789abcdef"[byte & 15]);
    } else {
      ll_text_char(out, *value.at);
    }
  }
  ll_text_char(out, '"');
}

void ll_json_string(ll_text *out, const char *key, const char *value) { ll_json_span(out, key, ll_span_of(value)); }

void ll_json_number(ll_text *out, const char *key, int64_t value) {
  begin_value(out, key);
  LL_PRINT(out, "#", value);
}

void ll_json_bool(ll_text *out, const char *key, bool value) {
  begin_value(out, key);
  ll_text_put(out, value ? "true" : "false");
}

void ll_json_names(ll_text *out, const char *key, const char *const *names, uint32_t mask) {
  ll_json_open(out, key, '[');
  for (int i = 0; names[i]; i++)
    if (mask >> i & 1) ll_json_string(out, NULL, names[i]);
  ll_text_char(out, ']');
}

void ll_json_integer(ll_text *out, const char *key, ll_wide value) {
  ll_json_string(out, key, LL_PHRASE("#", value).text);
}

void ll_json_integer64(ll_text *out, const char *key, int64_t value) { ll_json_integer(out, key, value); }
