// Writes JSON for the shell. Commas are added as needed. A NULL key writes a bare value, as inside an array.
#pragma once

#include "base/text.h"

// `bracket` is '{' or '['; close it with ll_text_char.
void ll_json_open(ll_text *out, const char *key, char bracket);
void ll_json_span(ll_text *out, const char *key, ll_span value);
void ll_json_string(ll_text *out, const char *key, const char *value);
void ll_json_number(ll_text *out, const char *key, int64_t value);
void ll_json_bool(ll_text *out, const char *key, bool value);
void ll_json_names(ll_text *out, const char *key, const char *const *names, uint32_t mask);

// One value for the shell to word. Integers go as strings, since JSON's numbers stop at 2^53.
typedef struct ll_field {
  ll_wide number;
  const char *name, *word;
} ll_field;

#define LL_INT(name, value) ((ll_field){(value), #name, NULL})
#define LL_WORD(name, text) ((ll_field){0, #name, (text)})

// Writes fields into the open object. The build reads each use, and gives TypeScript Declared[FOLDER][group] with
// those names. Fields that several uses share may stand in a macro whose name ends in _FIELDS.
#define LL_RECORD(out, group, ...) ll_json_record(out, (const ll_field[]){__VA_ARGS__, {0}})
void ll_json_record(ll_text *out, const ll_field *fields);

// The same with "say", the name of a sentence in the shell. Every name that `say` can be must be spelt out in it, as
// in LL_SAY(out, step, far ? "far" : "near", LL_INT(x, point.x)). Declared[FOLDER][group] maps each to its fields.
#define LL_SAY(out, group, say, ...) LL_RECORD(out, group, {0, "say", (say)}, __VA_ARGS__)
#define LL_NTH(index, ...) ((const char *const[]){__VA_ARGS__}[index])
