// The table that a lab fills in so that a wrong output can be explained. web/judge/labs/LAB has the sentences.
#pragma once

#include "labs/lab.h"

// Where an output first goes wrong. Rows and columns are the answer's, from 0, and may lie outside it.
typedef struct ll_mismatch {
  int64_t row, column;
  bool missing;              // in a picture, whether the wrong cell lacks a star; otherwise it has an extra one
  ll_span printed, previous; // in a list of numbers, the wrong row and the one before it, or NULL
} ll_mismatch;

// What a program with a mistake prints.
typedef struct ll_wrong_output {
  const ll_mismatch *first; // set by the caller: the first wrong row of the learner's output
  ll_text text;
  ll_point corner; // in a picture, the answer's column and row that its first cell stands for
  bool rearranged; // it has the right stars in another order, so no one cell is to blame
} ll_wrong_output;

typedef struct ll_mistake {
  const char *cause; // LL_NAME(cause, …)
  int variants;      // how many ways there are to make this mistake

  // Writes what a program with this mistake prints. It may write nothing if that text could not be the learner's
  // output, whose size is `theirs`.
  void (*print)(const void *model, int variant, ll_extent theirs, ll_wrong_output *out);

  // A mistake has either `print` or this, which tells whether it can turn the right row into the wrong one.
  bool (*explains)(ll_span right, ll_span wrong);

  // Optional. Returns the link keys that move the walkthrough to where this input shows the mistake.
  ll_phrase (*show)(const void *model, int variant, const ll_mismatch *mismatch);
} ll_mistake;

typedef struct ll_alphabet {
  uint32_t star, blank;
} ll_alphabet;

typedef struct ll_checker {
  // Returns the characters of an answer that is a picture. The field is NULL if the answer is a number on each row.
  ll_alphabet (*alphabet)(const void *model);

  // Whether the picture is cropped to its stars, so that an output of another size may start anywhere.
  bool cropped;

  const ll_mistake *mistakes; // ends with a NULL cause

  // These explain why the answer has its size, and why it differs at a mismatch. Each writes LL_SAY(json, why, …) into
  // the open object, and returns the link keys of the walkthrough's step on that point.
  ll_phrase (*explain_size)(const void *model, ll_text *json);
  ll_phrase (*explain_mismatch)(const void *model, const ll_mismatch *mismatch, ll_text *json);
} ll_checker;
