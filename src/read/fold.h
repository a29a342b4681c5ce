// Folding gives each character its plain form, which undoes what editors and blogs do to text.
#pragma once

#include "base/text.h"

enum { LL_TIMES = 0xD7, LL_BULLET = 0x2022, LL_DOTS = 0x2026, LL_PROMPT = 0x3009 };

// Removes and returns the next visible character in its plain form: any minus as '-', any space as ' ', any quote
// as '"', any line end as '\n', letters in lower case and normal width. Returns 0 at the end.
uint32_t ll_fold_take(ll_span *rest);
uint32_t ll_fold_peek(const ll_span *text);
void ll_skip_invisible(ll_span *rest);

bool ll_is_digit(uint32_t character);
bool ll_is_letter(uint32_t character);
bool ll_is_one_of(uint32_t character, const char *ascii);
bool ll_starts_with(const ll_span *text, const char *one_of);

// Returns the value of a superscript digit, or -1.
int ll_raised_digit(uint32_t character);
