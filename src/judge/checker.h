// What checking an output needs of a lab. Only the whole binary has it. web/labs/LAB/causes.ts has the words.
#pragma once

#include "labs/lab.h"

// Where an output first goes wrong. Rows and columns are the answer's, from 0, and may lie outside it.
typedef struct ll_mismatch {
  int64_t row, column;
  bool missing;              // of a picture: the answer has a star there; otherwise the output has
  ll_span printed, previous; // of numbers: that row of the output and the one before; NULL where there is none
} ll_mismatch;

// What a program with a mistake prints.
typedef struct ll_wrong_output {
  ll_text text;
  ll_point corner; // of a picture: the answer's column and row that its first cell stands for
  bool rearranged; // it has the right stars in another order, so no one cell is to blame
} ll_wrong_output;

typedef struct ll_mistake {
  const char *cause; // LL_NAME(cause, …)
  int variants;      // ways of making it

  // May write nothing if the text could not be of size `theirs`.
  void (*print)(const void *model, int variant, ll_extent theirs, ll_wrong_output *out);

  // Or, in place of `print`: whether this mistake can turn a right row into the wrong one.
  bool (*explains)(ll_span right, ll_span wrong);

  // Optional. Link keys that turn the cause's usual step to where this input shows the mistake.
  ll_phrase (*show)(const void *model, int variant, const ll_mismatch *mismatch);
} ll_mistake;

typedef struct ll_alphabet {
  uint32_t star, blank;
} ll_alphabet;

typedef struct ll_checker {
  // The characters of an answer that is a picture. NULL if it is a number on each row.
  ll_alphabet (*alphabet)(const void *model);

  // The picture is cropped to its stars, so one of another size may start anywhere.
  bool cropped;

  const ll_mistake *mistakes; // ends with a NULL cause

  // These say what the maths makes of the answer's size, and of a mismatch. Each writes LL_SAY(json, why, …) into the
  // open object, and returns link keys that open the step about it.
  ll_phrase (*explain_size)(const void *model, ll_text *json);
  ll_phrase (*explain_mismatch)(const void *model, const ll_mismatch *mismatch, ll_text *json);
} ll_checker;
