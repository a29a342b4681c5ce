#include "labs/numbers.h"
#include "labs/carpet/model.h"

void ll_carpet_numbers(const void *context, ll_text *out) {
  const ll_carpet_model *model = context;
  LL_PRINT(out, "# ", model->carpet.side);
}
