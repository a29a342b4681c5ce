#include "labs/squares/why.h"

// The step that states the count.
static int total_step(const ll_squares_model *model) { return model->parity == LL_ODD ? 4 : 5; }

ll_phrase ll_squares_explain_size(const void *context, ll_text *json) {
  LL_SAY(json, why, "rows", LL_INT(grids, ((const ll_squares_model *)context)->grids.count));
  return (ll_phrase){""};
}

#define COUNT_FIELDS                                                                                                   \
  LL_INT(m, grid.m), LL_INT(n, grid.n), LL_INT(upright, tally.upright), LL_INT(tilted, tally.all - tally.upright),     \
      LL_INT(total, tally.all)

ll_phrase ll_squares_explain_slip(const void *context, const ll_slip *slip, ll_text *json) {
  const ll_squares_model *model = context;
  const ll_grid grid = model->grids.items[slip->row];
  const ll_tally tally = ll_tally_grid(grid, model->parity);
  const int64_t sizes = ll_sizes_up_to(model->parity, LL_MIN(grid.m, grid.n));
  ll_wide printed, previous = 0;
  if (!slip->printed.at || !ll_span_integers(slip->printed, &printed, 1) || printed < 0 || printed == tally.all) {
    LL_SAY(json, why, "count", COUNT_FIELDS);
  } else {
    // Two exact coincidences are worth telling: a loop that stops a size early, and a sum that was never reset.
    const bool stops_early = sizes > 0 && printed == ll_tally_sizes(grid, model->parity, sizes - 1).all;
    const bool carries =
        slip->previous.at && ll_span_integers(slip->previous, &previous, 1) && printed - tally.all == previous;
    LL_SAY(json, why,
           stops_early           ? "lastSize"
           : carries             ? "carried"
           : printed < tally.all ? "tooFew"
                                 : "tooMany",
           COUNT_FIELDS, LL_INT(gap, ll_abs(printed - tally.all)), LL_INT(L, ll_size_at(model->parity, sizes)));
  }
  return LL_PHRASE("row=#&step=formula.#", slip->row + 1, total_step(model));
}
