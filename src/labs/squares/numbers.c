#include "labs/numbers.h"
#include "labs/squares/model.h"

void ll_squares_numbers(const void *context, ll_text *out) {
  const ll_squares_model *model = context;
  for (size_t row = 0; row < model->grids.count; row++)
    LL_PRINT(out, "# # ", model->grids.items[row].m, model->grids.items[row].n);
}
