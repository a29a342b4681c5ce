// From text to grids.
#include "base/limits.h"
#include "labs/squares/model.h"
#include "labs/squares/trials.h"
#include "read/reader.h"

ll_code ll_squares_vet(ll_wide side) {
  return side < 0 ? LL_NEGATIVE_SIDE : side > LL_MAX_GRID_SIDE ? LL_SIDE_TOO_LARGE : LL_OK;
}

static bool take_row(void *context, ll_row *row) {
  ll_squares_model *model = context;
  const int64_t m = row->values[0].top, n = row->values[1].top, least = LL_MIN(m, n), most = LL_MAX(m, n);
  ll_code code = row->trouble.code;
  if (!code && (least < 1 || most > LL_JUDGED_SIDE)) {
    code = ll_squares_vet(least < 0 ? least : most);
    model->past_judge |= !code;
  }
  if (code == LL_NUMBER_TOO_LARGE) code = LL_SIDE_TOO_LARGE;
  if (code != row->trouble.code) row->trouble = (ll_trouble){code, row->text, {LL_MAX_GRID_SIDE}};
  ll_grid grid = {code ? -1 : (int32_t)m, code ? 0 : (int32_t)n};
  return LL_PUSH(&model->grids, grid);
}

static const ll_format format = {.width = 2,
                                 .symbols = "mn",
                                 .columns = {"m w x width cols columns 가로 열", "n h y height rows 세로 행"},
                                 .others = "area 넓이",
                                 .titles = "홀수 uva",
                                 .letters = "x",
                                 .max_rows = LL_MAX_GRIDS,
                                 .batch = true,
                                 .sizes = true,
                                 .terminated = true,
                                 .take = take_row};

bool ll_squares_read(ll_squares_model *model, ll_span input, ll_report *report) {
  return ll_read(input, &format, model, report);
}
