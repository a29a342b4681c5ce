#include "labs/carpet/fill.h"

ll_point ll_fill_corner(ll_point cell, int64_t size) {
  return (ll_point){cell.x - cell.x % size, cell.y - cell.y % size};
}

int ll_fill_place(const ll_carpet *carpet, ll_point cell, int64_t size) {
  return (int)(cell.y / size % carpet->base * carpet->base + cell.x / size % carpet->base);
}

bool ll_fill_skips(const ll_carpet *carpet, int place) {
  return ll_carpet_in_gap(carpet, place / carpet->base, 1) && ll_carpet_in_gap(carpet, place % carpet->base, 1);
}

// A call of size 1 counts 1. A larger one counts `own`, and what its smaller calls count.
static ll_wide count(const ll_carpet *carpet, int64_t size, int own) {
  ll_wide total = 1;
  for (; size > 1; size /= carpet->base) total = own + total * ll_carpet_kept(carpet);
  return total;
}

ll_wide ll_fill_calls(const ll_carpet *carpet, int64_t size) { return count(carpet, size, 1); }

ll_wide ll_fill_events(const ll_carpet *carpet, int64_t size) {
  return count(carpet, size, 2 + carpet->hole * carpet->hole);
}

ll_wide ll_fill_events_before(const ll_carpet *carpet, int64_t size, int place) {
  const ll_wide each = ll_fill_events(carpet, size / carpet->base);
  ll_wide before = 1;
  for (int earlier = 0; earlier < place; earlier++) before += ll_fill_skips(carpet, earlier) ? 1 : each;
  return before;
}

ll_fill_event ll_fill_event_at(const ll_carpet *carpet, ll_wide index) {
  ll_fill_event event = {LL_FILL_CALL, {0, 0}, carpet->side};
  while (index > 0) {
    if (index == ll_fill_events(carpet, event.size) - 1)
      return (ll_fill_event){LL_FILL_RETURN, event.corner, event.size};
    int place = 0;
    while (index >= ll_fill_events_before(carpet, event.size, place + 1)) place++;
    index -= ll_fill_events_before(carpet, event.size, place);
    event.size /= carpet->base;
    event.corner.x += place % carpet->base * event.size;
    event.corner.y += place / carpet->base * event.size;
    if (ll_fill_skips(carpet, place)) event.kind = LL_FILL_SKIP;
  }
  return event;
}
