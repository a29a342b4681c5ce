// What words mean to a format, and what in running text looks like one of its rows.
#pragma once

#include "read/format.h"

enum { LL_UNNAMED = -1, LL_OTHER_THING = -2 };

// The column that the word names, or one of the above.
int ll_column_named(const ll_format *format, const ll_token *word);

// The same for a word that may be a plural, or hold the column's letter, as do `widths`, `coef_c`, `coefC` and `C값`.
int ll_column_within(const ll_format *format, const ll_token *word);

// A word such as "example", after which a number only counts.
bool ll_is_heading_word(const ll_format *format, const ll_token *word);

// A word that stands where a number should: a program's missing value, or letters that look like 1 and 0.
bool ll_is_failed_number(const ll_token *word);

// A word that no slip of one key would make.
bool ll_is_prose(const ll_format *format, const ll_token *word);

// The × of a grid, however it is typed.
bool ll_is_cross(const ll_format *format, const ll_token *token);

// The first formula with an `=`; and that or the first run of `least` adjacent numbers. `at` is NULL if there is none.
ll_span ll_find_formula(const ll_format *format, ll_span text);
ll_span ll_find_row(const ll_format *format, ll_span text, int least);

// Whether a line among the first may be skipped as a title.
bool ll_is_title(const ll_format *format, ll_span line);
