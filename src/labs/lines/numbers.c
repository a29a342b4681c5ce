#include "labs/numbers.h"
#include "labs/lines/model.h"

void ll_lines_numbers(const void *context, ll_text *out) {
  const ll_lines_model *model = context;
  for (size_t row = 0; row < model->rows.count; row++) {
    const ll_line line = model->rows.items[row];
    LL_PRINT(out, "# # # ", line.a, line.b, line.c);
  }
}
