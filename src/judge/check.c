#include "judge/check.h"

#include "judge/judge.h"
#include "judge/overlay.h"
#include "judge/rows.h"
#include "judge/surplus.h"

enum {
  LISTED_ROWS = 50,
  MOST_CAUSES = 16,
  SPARE_BYTES = 1 << 20, // a quoted row may be this much longer than the answer's
};

// What is known of an attempt so far.
typedef struct comparison {
  const ll_checker *checker;
  const void *model;
  ll_span answer, output; // trimmed
  ll_extent size;         // of the output
  ll_alphabet alphabet;
  bool stray; // the first wrong character is like none in the answer
  ll_mismatch mismatch;
  struct {
    const ll_mistake *mistake;
    int variant;
  } causes[MOST_CAUSES];
  int cause_count;
  ll_wrong_output replay; // of the first cause, without its text
  ll_text *json;
} comparison;

bool ll_answer_is_spaced(const ll_lab *lab, const void *model) {
  const ll_checker *checker = ll_judge_of(lab)->checker;
  const ll_alphabet alphabet = checker->alphabet ? checker->alphabet(model) : (ll_alphabet){0};
  return alphabet.star == ' ' || alphabet.blank == ' ';
}

// Removes what two rows have in common at their start, and returns how many characters that is.
static int64_t skip_common(ll_span *right, ll_span *wrong) {
  int64_t count = 0;
  for (ll_span a = *right, b = *wrong; !ll_is_empty(a) && !ll_is_empty(b) && ll_span_take(&a) == ll_span_take(&b);
       count++)
    *right = a, *wrong = b;
  return count;
}

// Returns a NULL span after the last row.
static ll_span next_row(ll_span *rest, bool exact) {
  return ll_is_empty(*rest) ? (ll_span){0} : exact ? ll_span_cut(rest, '\n') : ll_take_row(rest);
}

static void write_difference(int64_t row, ll_span right, ll_span wrong, ll_text *json) {
  ll_span a = right, b = wrong;
  ll_json_open(json, NULL, '{');
  ll_json_number(json, "line", row + 1);
  ll_json_number(json, "column", skip_common(&a, &b) + 1);
  if (right.at) ll_json_span(json, "expected", right);
  if (wrong.at)
    ll_json_span(json, "actual",
                 (ll_span){wrong.at, wrong.at + LL_MIN(ll_span_length(wrong), ll_span_length(right) + SPARE_BYTES)});
  ll_text_char(json, '}');
}

// Lists the first wrong rows, notes the very first, and returns how many there are.
static int64_t write_differences(comparison *in, ll_span answer, ll_span output, bool exact) {
  int64_t count = 0;
  ll_span previous = {0};
  ll_json_open(in->json, "differences", '[');
  for (int64_t row = 0; !ll_is_empty(answer) || !ll_is_empty(output); row++) {
    ll_span right = next_row(&answer, exact), wrong = next_row(&output, exact);
    if (right.at && wrong.at && ll_span_equals(right, wrong)) {
      previous = wrong;
      continue;
    }
    if (count < LISTED_ROWS) write_difference(row, right, wrong, in->json);
    if (count++ > 0) continue;
    in->mismatch = (ll_mismatch){.row = row, .printed = wrong, .previous = previous};
    skip_common(&right, &wrong);
    // A space that ends a row has been trimmed from it, but is still what was printed there.
    const bool spaces = wrong.at && wrong.end < output.end && *wrong.end == ' ' && !ll_is_empty(right);
    const uint32_t first = !ll_is_empty(wrong) ? ll_span_take(&wrong) : spaces ? ' ' : in->alphabet.star;
    in->stray = first != in->alphabet.star && first != in->alphabet.blank;
  }
  ll_text_char(in->json, ']');
  ll_json_number(in->json, "wrongRows", count);
  return count;
}

// Returns the variant of the mistake that gives this output, or -1.
static int variant_of(comparison *in, const ll_mistake *mistake) {
  if (mistake->explains) return ll_rows_agree(in->answer, in->output, mistake->explains) ? 0 : -1;
  for (int variant = 0; variant < mistake->variants; variant++) {
    ll_wrong_output made = {.first = &in->mismatch};
    mistake->print(in->model, variant, in->size, &made);
    in->json->failed |= made.text.failed;
    const bool same = made.text.count > 0 && ll_rows_agree(ll_trimmed(ll_text_span(&made.text)), in->output, NULL);
    ll_text_free(&made.text);
    if (same && in->cause_count == 0) in->replay = made;
    if (same) return variant;
  }
  return -1;
}

static void find_causes(comparison *in) {
  for (const ll_mistake *mistake = in->checker->mistakes; mistake->cause && in->cause_count < MOST_CAUSES; mistake++) {
    const int variant = variant_of(in, mistake);
    if (variant < 0) continue;
    in->causes[in->cause_count].mistake = mistake;
    in->causes[in->cause_count++].variant = variant;
  }
}

static void write_causes(const comparison *in, bool only_blanks) {
  ll_json_open(in->json, "shown", '{');
  for (int i = 0; i < in->cause_count; i++) {
    const ll_mistake *mistake = in->causes[i].mistake;
    ll_json_string(in->json, mistake->cause,
                   mistake->show ? mistake->show(in->model, in->causes[i].variant, &in->mismatch).text : "");
  }
  if (only_blanks) ll_json_string(in->json, LL_NAME(cause, "invisible-characters"), "");
  ll_text_char(in->json, '}');
  ll_json_open(in->json, "variants", '{');
  for (int i = 0; i < in->cause_count; i++)
    ll_json_number(in->json, in->causes[i].mistake->cause, in->causes[i].variant);
  ll_text_char(in->json, '}');
}

// Explains the mismatch, or the answer's size if `mismatch` is NULL.
static void write_explanation(const comparison *in, const ll_mismatch *mismatch) {
  ll_json_open(in->json, NULL, '{');
  const ll_phrase see = mismatch ? in->checker->explain_mismatch(in->model, mismatch, in->json)
                                 : in->checker->explain_size(in->model, in->json);
  ll_json_string(in->json, "see", see.text);
  ll_text_char(in->json, '}');
}

static bool same_size(ll_extent a, ll_extent b) { return a.rows == b.rows && a.columns == b.columns; }

static void keep_box(ll_point corner, ll_extent size, ll_highlights *wrong) {
  if (ll_max_abs(corner.x, corner.y) > INT32_MAX) return;
  wrong->box.row = (int32_t)corner.y, wrong->box.column = (int32_t)corner.x;
  wrong->box.rows = (int32_t)size.rows, wrong->box.columns = (int32_t)size.columns;
}

static int64_t stars_in(ll_span picture, uint32_t star) {
  int64_t count = 0;
  while (!ll_is_empty(picture)) count += ll_span_take(&picture) == star;
  return count;
}

static void examine_picture(comparison *in, bool explain, ll_highlights *wrong) {
  ll_text *json = in->json;
  const bool resized = !same_size(ll_extent_of(in->answer), in->size);
  const bool guessed = in->checker->cropped && resized && in->cause_count == 0 && !ll_is_empty(in->output);
  ll_overlay overlay = {in->answer, in->output, in->alphabet.star, in->replay.corner, .first.row = -1};
  if (guessed) ll_overlay_fit(&overlay);
  ll_overlay_compare(&overlay, wrong);
  if (resized) keep_box(overlay.corner, in->size, wrong);
  // Two pictures that share a single star could be laid over each other in other ways, which would blame other stars.
  const bool unsettled = guessed && stars_in(in->answer, in->alphabet.star) - overlay.missing < 2;
  if (unsettled) ll_highlights_free(wrong);
  ll_json_bool(json, "unsettled", unsettled);
  json->failed |= overlay.failed;
  in->mismatch = overlay.first;
  ll_json_number(json, "missing", overlay.missing);
  ll_json_number(json, "extra", overlay.extra);
  if (!explain || in->replay.rearranged) return;

  ll_json_open(json, "remark", '{');
  if (in->stray) LL_SAY(json, remark, "stray", LL_INT(star, in->alphabet.star), LL_INT(blank, in->alphabet.blank));
  else if (resized && in->size.rows > 0)
    LL_SAY(json, remark, guessed && !unsettled && overlay.missing + overlay.extra > 0 ? "laid" : "size",
           LL_INT(rows, in->size.rows), LL_INT(columns, in->size.columns));
  ll_text_char(json, '}');
  // No one cell is to blame in a picture of other characters, or in another picture altogether.
  const bool another = ll_is_empty(in->answer) || (resized && !in->checker->cropped && in->cause_count > 0);
  const bool by_cell = !in->stray && !another && !unsettled && overlay.missing + overlay.extra > 0;
  ll_json_open(json, "why", '[');
  if (resized || !(by_cell || in->stray)) write_explanation(in, NULL);
  if (by_cell) write_explanation(in, &in->mismatch);
  ll_text_char(json, ']');
}

static void explain_number(const comparison *in) {
  const int64_t due = ll_extent_of(in->answer).rows;
  ll_json_open(in->json, "why", '[');
  if (in->size.rows != due) write_explanation(in, NULL);
  if (in->mismatch.row < due) write_explanation(in, &in->mismatch);
  ll_text_char(in->json, ']');
}

static bool write_surplus(const comparison *in) {
  ll_surplus surplus = ll_find_surplus(in->answer, in->output, in->checker->alphabet ? &in->alphabet : NULL);
  if (!surplus.line) return false;
  surplus.text.end = surplus.text.at + LL_MIN(ll_span_length(surplus.text), sizeof(ll_phrase));
  ll_json_open(in->json, "surplus", '{');
  ll_json_number(in->json, "line", surplus.line);
  ll_json_span(in->json, "text", surplus.text);
  ll_text_char(in->json, '}');
  return true;
}

static void examine(comparison *in, ll_highlights *wrong) {
  in->size = ll_extent_of(in->output);
  find_causes(in);
  const bool only_blanks = ll_only_blanks_differ(in->answer, in->output);
  if (in->cause_count == 0 && !only_blanks && write_surplus(in)) return;
  if (in->checker->alphabet) examine_picture(in, !only_blanks, wrong);
  else if (!only_blanks) explain_number(in);
  write_causes(in, only_blanks);
}

void ll_check(ll_attempt attempt, ll_highlights *wrong, ll_text *json) {
  comparison in = {ll_judge_of(attempt.lab)->checker, attempt.model, ll_trimmed(attempt.answer),
                   ll_trimmed(attempt.output), .json = json};
  if (in.checker->alphabet) in.alphabet = in.checker->alphabet(in.model);
  ll_highlights_free(wrong);
  ll_json_open(json, NULL, '{');
  ll_json_string(json, "kind", in.checker->alphabet ? "cells" : "numbers");
  const bool differs = attempt.exact ? write_differences(&in, attempt.answer, attempt.output, true)
                                     : write_differences(&in, in.answer, in.output, false);
  if (differs && attempt.output.at) {
    if (!attempt.exact || !ll_rows_agree(in.answer, in.output, NULL)) {
      examine(&in, wrong);
    } else {
      ll_json_open(json, "remark", '{');
      LL_SAY(json, remark, "exact", LL_INT(line, in.mismatch.row + 1));
      ll_text_char(json, '}');
    }
  }
  ll_text_char(json, '}');
}
