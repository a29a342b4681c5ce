// What words mean to a format, and what in running text looks like one of its rows.
#pragma once

#include "read/format.h"

// A word may name no column, or name something else that could be taken for one, such as the answer.
enum { LL_UNNAMED = -1, LL_OTHER_THING = -2 };

// Returns the column that the word names, or one of the two above.
int ll_column_named(const ll_format *format, const ll_token *word);

// Does the same for a word that may be a plural, or hold the column's letter, as do `widths`, `coef_c`, `coefC` and
// `C값`.
int ll_column_within(const ll_format *format, const ll_token *word);

// Whether the word is one of `words` once a plural's s or a Korean ending is left off, as in `tests` and `숫자를`.
bool ll_stem_in(const ll_token *word, const char *words);

// Whether the word is one such as "example", after which a number only counts the examples.
bool ll_is_heading_word(const ll_format *format, const ll_token *word);

// Whether a line has only words that headings are made of, as `Sample Input` has.
bool ll_is_known_heading(const ll_format *format, ll_span line);

// Whether a label starts with a word for a total or an average.
bool ll_is_total(const ll_token *word);

// Whether the word stands where a number should: a program's missing value, or letters that look like 1 and 0.
bool ll_stands_for_number(const ll_token *word);

// Whether the word is ordinary language, and not a row with a typo.
bool ll_is_prose(const ll_format *format, const ll_token *word);

// Whether the token is the × of a grid, however it is typed.
bool ll_is_cross(const ll_format *format, const ll_token *token);

// Each of these three returns a span whose `at` is NULL if it finds nothing. This one finds one of a format's phrases.
ll_span ll_find_phrase(ll_span text, const char *phrases);

// Finds the first formula that has an `=`.
ll_span ll_find_formula(const ll_format *format, ll_span text);

// Finds the first run of `least` adjacent numbers, or else a formula.
ll_span ll_find_row(const ll_format *format, ll_span text, int least);

// Whether a line is a date, such as `2024. 3. 5.` or `3/5/2024`, with no row after it.
bool ll_is_date(const ll_format *format, ll_span line);

// Whether a line holds no row, not even one with a typo, so that it may be skipped as a title.
bool ll_is_title(const ll_format *format, ll_span line);
