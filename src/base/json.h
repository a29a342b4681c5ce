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

// These write the number as a string, since JSON's numbers are exact only up to 2^53.
void ll_json_integer(ll_text *out, const char *key, ll_wide value);
void ll_json_integer64(ll_text *out, const char *key, int64_t value);

// Each of these writes one field of a record or a sentence, for the shell to put into words.
// Most values fit 64 bits, and widening each at its call would make the binary larger.
#define LL_INT(name, value)                                                                                            \
  _Generic((value), ll_wide                                                                                            \
           : ll_json_integer, size_t                                                                                   \
           : ll_json_integer, default                                                                                  \
           : ll_json_integer64)(record_, #name, value)
#define LL_WORD(name, text) ll_json_string(record_, #name, text)

// Writes fields into the open object. The build reads each use, and gives TypeScript Declared[FOLDER][group] with
// those names. Fields that several uses share may stand in a macro whose name ends in _FIELDS.
#define LL_RECORD(out, group, ...)                                                                                     \
  __extension__({                                                                                                      \
    ll_text *record_ = (out);                                                                                          \
    __VA_ARGS__;                                                                                                       \
  })

// Writes a record whose field "say" names a sentence in the shell. Every possible name must be spelt out in the use, as
// in LL_SAY(out, step, far ? "far" : "near", LL_INT(x, point.x)). Declared[FOLDER][group] maps each to its fields.
#define LL_SAY(out, group, name, ...) LL_RECORD(out, group, LL_WORD(say, name), __VA_ARGS__)
#define LL_NTH(index, ...) ((const char *const[]){__VA_ARGS__}[index])
