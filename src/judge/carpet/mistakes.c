// The known mistakes in printing a carpet, and the explanation of a wrong cell or size.
#include "judge/checker.h"
#include "labs/carpet/digits.h"
#include "labs/carpet/figure.h"
#include "labs/carpet/model.h"

static ll_point cell_of(const ll_carpet_model *model, const ll_mismatch *mismatch) {
  return (ll_point){model->first.x + mismatch->column, model->first.y + mismatch->row};
}

static bool is_printed(const ll_carpet_model *model, ll_point cell) {
  return cell.y >= model->first.y && cell.y <= model->last.y && cell.x <= model->last.x;
}

// Returns the link keys that open the walkthrough at the call that decides the wrong cell.
static ll_phrase cell_step(const ll_carpet_model *model, const ll_mismatch *mismatch) {
  ll_carpet_model picked = *model;
  picked.picked = true;
  picked.cell = cell_of(model, mismatch);
  if (!is_printed(model, picked.cell) || model->carpet.level == 0) return (ll_phrase){"step=print.1"};
  return LL_PHRASE("cell=#,#&step=recursion.#", picked.cell.y, picked.cell.x,
                   ll_carpet_walk.length(&picked, LL_CHAPTER_RECURSION));
}

static ll_phrase explain_size(const void *model, ll_text *json) {
  const ll_extent size = ll_carpet_lab.measure(model);
  LL_SAY(json, why, "size", LL_INT(rows, size.rows), LL_INT(columns, size.columns));
  return (ll_phrase){"step=print.1"};
}

static ll_phrase explain_mismatch(const void *context, const ll_mismatch *mismatch, ll_text *json) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  const ll_point cell = cell_of(model, mismatch);
  const int gap = ll_carpet_gap(carpet);
  if (!is_printed(model, cell)) {
    LL_SAY(json, why, "outside", LL_INT(row, cell.y), LL_INT(col, cell.x));
  } else if (mismatch->missing) {
    const ll_phrase row_digits = ll_carpet_digits(carpet, cell.y), column_digits = ll_carpet_digits(carpet, cell.x);
    LL_SAY(json, why, "star", LL_INT(row, cell.y), LL_INT(col, cell.x), LL_INT(base, carpet->base), LL_INT(low, gap),
           LL_INT(high, gap + carpet->hole - 1), LL_WORD(rowDigits, row_digits.text),
           LL_WORD(colDigits, column_digits.text));
  } else {
    const int64_t num = LL_MAX(ll_carpet_blank_scale(carpet, cell.y, cell.x), 1);
    LL_SAY(json, why, "blank", LL_INT(row, cell.y), LL_INT(col, cell.x), LL_INT(base, carpet->base), LL_INT(num, num),
           LL_INT(rowDigit, cell.y / num % carpet->base), LL_INT(colDigit, cell.x / num % carpet->base),
           LL_INT(size, num * carpet->hole));
  }
  return cell_step(model, mismatch);
}

static void write_cells(const ll_carpet_model *model, ll_extent theirs, bool without_modulo, ll_text *out) {
  const ll_carpet *carpet = &model->carpet;
  if (theirs.rows != carpet->side || !ll_text_fits((ll_extent){carpet->side, carpet->side}, &(ll_fault){0})) return;
  for (int64_t row = 0; row < carpet->side; row++) {
    // Without the remainder, only a number's leading digit can equal the gap's.
    int64_t scale = 1;
    while (without_modulo && row / scale >= carpet->base) scale *= carpet->base;
    const bool row_hit = ll_carpet_in_gap(carpet, row, scale);
    char *at = ll_text_extend(out, (size_t)carpet->side + 1);
    if (!at) return;
    for (int64_t column = 0; column < carpet->side; column++) {
      bool hit =
          row_hit && ll_carpet_in_gap(carpet, column, scale) && (!without_modulo || column / scale < carpet->base);
      *at++ = *model->characters[hit];
    }
    *at = '\n';
  }
}

static void smallest_holes_only(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  (void)variant;
  write_cells(model, theirs, false, &out->text);
}

static void missing_modulo(const void *model, int variant, ll_extent theirs, ll_wrong_output *out) {
  (void)variant;
  write_cells(model, theirs, true, &out->text);
}

static void write_resized(const ll_carpet_model *model, int64_t side, ll_text *out) {
  if (!ll_text_fits((ll_extent){side, side}, &(ll_fault){0})) return;
  ll_carpet carpet = model->carpet;
  carpet.side = side;
  char *room = ll_text_extend(out, (size_t)(side * (side + 1)));
  if (room) ll_carpet_write(&carpet, *model->characters[0], *model->characters[1], room);
}

// Prints a carpet of the right size with one level of holes too few. Up to level 2, that is the same output as
// smallest-holes-only.
static void largest_hole_missed(const ll_carpet_model *model, ll_extent theirs, ll_text *out) {
  const ll_carpet *carpet = &model->carpet;
  const int64_t tile = carpet->side / carpet->base;
  if (tile <= carpet->base || theirs.rows != carpet->side || theirs.columns != carpet->side) return;
  if (!ll_text_fits(theirs, &(ll_fault){0})) return;
  ll_text made = {0};
  write_resized(model, tile, &made);
  out->failed |= made.failed;
  for (int64_t row = 0; row < carpet->side && made.count > 0; row++) {
    const char *start = made.items + row % tile * (tile + 1);
    for (int copy = 0; copy < carpet->base; copy++) ll_text_add(out, (ll_span){start, start + tile});
    ll_text_char(out, '\n');
  }
  ll_text_free(&made);
}

// The variants print a carpet one level smaller, one level larger, or with one level of holes missing.
static void wrong_size(const void *context, int variant, ll_extent theirs, ll_wrong_output *out) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  const ll_wide side = variant ? (ll_wide)carpet->side * carpet->base : carpet->side / carpet->base;
  if (variant == 2) largest_hole_missed(model, theirs, &out->text);
  else if (side > 0 && side == theirs.rows && side == theirs.columns) write_resized(model, theirs.rows, &out->text);
}

static ll_phrase show_cell(const void *model, int variant, const ll_mismatch *mismatch) {
  (void)variant;
  return cell_step(model, mismatch);
}

// Only the variant with missing holes has a particular cell to show.
static ll_phrase show_size(const void *model, int variant, const ll_mismatch *mismatch) {
  return variant == 2 ? cell_step(model, mismatch) : (ll_phrase){""};
}

static ll_alphabet alphabet(const void *context) {
  const ll_carpet_model *model = context;
  ll_span star = ll_span_of(model->characters[0]), blank = ll_span_of(model->characters[1]);
  return (ll_alphabet){ll_span_take(&star), ll_span_take(&blank)};
}

static const ll_mistake mistakes[] = {
    {LL_NAME(cause, "smallest-holes-only"), 1, smallest_holes_only, NULL, show_cell},
    {LL_NAME(cause, "missing-modulo"), 1, missing_modulo, NULL, show_cell},
    {LL_NAME(cause, "wrong-size"), 3, wrong_size, NULL, show_size},
    {0},
};

const ll_checker ll_carpet_checker = {alphabet, false, mistakes, explain_size, explain_mismatch};
