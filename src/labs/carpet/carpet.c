#include "labs/carpet/carpet.h"

#include "base/limits.h"

ll_fault ll_carpet_of(int64_t side, int base, int hole, ll_carpet *carpet) {
  if (side > LL_MAX_NUMBER) return LL_FAULT(LL_NUMBER_TOO_LARGE, LL_MAX_NUMBER);
  *carpet = (ll_carpet){1, base, hole, 0};
  for (; carpet->side <= side / base; carpet->level++) carpet->side *= base;
  if (carpet->side == side) return LL_FAULT(LL_OK, 0);
  // The error names the two nearest powers. If the next power is past the limit, it names the two below.
  int64_t lower = carpet->side > LL_MAX_NUMBER / base ? carpet->side / base : carpet->side;
  return LL_FAULT(LL_NOT_A_POWER, base, lower, lower * base);
}

int ll_carpet_gap(const ll_carpet *carpet) { return (carpet->base - carpet->hole) / 2; }

int ll_carpet_kept(const ll_carpet *carpet) { return carpet->base * carpet->base - carpet->hole * carpet->hole; }

bool ll_carpet_in_gap(const ll_carpet *carpet, int64_t index, int64_t scale) {
  int64_t digit = index / scale % carpet->base;
  return digit >= ll_carpet_gap(carpet) && digit < ll_carpet_gap(carpet) + carpet->hole;
}

int64_t ll_carpet_blank_scale(const ll_carpet *carpet, int64_t row, int64_t column) {
  for (int64_t scale = carpet->side / carpet->base; scale >= 1; scale /= carpet->base)
    if (ll_carpet_in_gap(carpet, row, scale) && ll_carpet_in_gap(carpet, column, scale)) return scale;
  return 0;
}

uint64_t ll_carpet_mask(const ll_carpet *carpet, int64_t index) {
  uint64_t mask = 0;
  for (int place = 0; index > 0; place++, index /= carpet->base)
    mask |= (uint64_t)ll_carpet_in_gap(carpet, index, 1) << place;
  return mask;
}
