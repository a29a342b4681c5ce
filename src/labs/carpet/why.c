#include "labs/carpet/why.h"

#include "labs/carpet/digits.h"
#include "labs/carpet/figure.h"
#include "labs/carpet/steps.h"

static ll_point cell_of(const ll_carpet_model *model, const ll_slip *slip) {
  return (ll_point){model->first.x + slip->column, model->first.y + slip->row};
}

static bool is_printed(const ll_carpet_model *model, ll_point cell) {
  return cell.y >= model->first.y && cell.y <= model->last.y && cell.x <= model->last.x;
}

ll_phrase ll_carpet_see_cell(const ll_carpet_model *model, const ll_slip *slip) {
  ll_carpet_model picked = *model;
  picked.picked = true;
  picked.cell = cell_of(model, slip);
  if (!is_printed(model, picked.cell) || model->carpet.level == 0) return (ll_phrase){"step=print.1"};
  return LL_PHRASE("cell=#,#&step=recursion.#", picked.cell.y, picked.cell.x,
                   ll_carpet_walk.length(&picked, LL_CHAPTER_RECURSION));
}

ll_phrase ll_carpet_explain_size(const void *model, ll_text *json) {
  const ll_extent size = ll_carpet_lab.measure(model);
  LL_SAY(json, why, "size", LL_INT(rows, size.rows), LL_INT(columns, size.columns));
  return (ll_phrase){"step=print.1"};
}

ll_phrase ll_carpet_explain_slip(const void *context, const ll_slip *slip, ll_text *json) {
  const ll_carpet_model *model = context;
  const ll_carpet *carpet = &model->carpet;
  const ll_point cell = cell_of(model, slip);
  const int gap = ll_carpet_gap(carpet);
  if (!is_printed(model, cell)) {
    LL_SAY(json, why, "outside", LL_INT(row, cell.y), LL_INT(col, cell.x));
  } else if (slip->missing) {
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
  return ll_carpet_see_cell(model, slip);
}
