// The chapter on the fill: its idea, its empty grid, each event of its run, the printing, and a summary.
#include "labs/carpet/fill_steps.h"

// A link holds numbers of up to 37 digits. Of all carpets, only the largest of base 7 has more steps than that.
static const double MOST_STEPS = 9e36;

ll_wide ll_fill_length(const ll_carpet *carpet) {
  const ll_wide length = ll_fill_events(carpet, carpet->side) + LL_FILL_FIRST_EVENT + 1;
  return carpet->level > 0 && length < (ll_wide)MOST_STEPS ? length : 0;
}

// Next goes down to the first star, through the first tile, and then shows one example of each event of larger calls.
int ll_fill_stops(const ll_carpet *carpet, ll_wide *out) {
  const int base = carpet->base, middle = ll_carpet_gap(carpet) * (base + 1);
  const int64_t side = carpet->side;
  const ll_wide first = LL_FILL_FIRST_EVENT, tile = first + carpet->level - 1, last = ll_fill_length(carpet);
  const ll_wide tile_events = ll_fill_events(carpet, base);
  const ll_wide stops[] = {1,
                           2,
                           first,
                           first + 1,
                           first + 2,
                           tile,
                           tile + 1,
                           tile + 2,
                           tile + 3,
                           tile + 4, // down to the first stars
                           tile + ll_fill_events_before(carpet, base, middle),
                           tile + tile_events - 1, // the rest of the first tile
                           tile + tile_events,
                           tile + 2 * tile_events - 1,                         // the second tile
                           first + ll_fill_events_before(carpet, side, 1) - 1, // the largest blocks
                           first + ll_fill_events_before(carpet, side, base),
                           first + ll_fill_events_before(carpet, side, middle),
                           last - 2,
                           last - 1,
                           last};
  for (int i = 0; i < LL_COUNT(stops); i++) out[i] = LL_MIN(stops[i], last);
  return last <= LL_COUNT(stops) ? 0 : LL_COUNT(stops);
}

void ll_fill_explain(const ll_carpet_figure *figure, const ll_view *view, ll_text *json) {
  const ll_carpet *carpet = &figure->carpet;
  const ll_fill_event *event = &figure->event;
  const int base = carpet->base, place = ll_fill_place(carpet, event->corner, event->size);
  const bool outermost = event->size == carpet->side, first = event->corner.x == 0 && event->corner.y == 0;
  const int64_t caller_size = outermost ? event->size : event->size * base;
  const ll_point caller = ll_fill_corner(event->corner, caller_size);
  LL_SAY(json, step,
         view->chapter == LL_CHAPTER_COMPARE ? LL_NTH(view->step - 1, "onePath", "cost", "choose")
         : view->step < LL_FILL_FIRST_EVENT  ? LL_NTH(view->step - 1, "copies", "grid")
         : !figure->has_tree                 ? LL_NTH(figure->parted, "printGrid", "recipe")
         : event->kind == LL_FILL_SKIP       ? "skip"
         : event->kind == LL_FILL_RETURN     ? LL_NTH(outermost, "returned", "finished")
         : event->size == 1                  ? LL_NTH(first, "nextStar", "baseCase")
         : outermost                         ? "firstCall"
         : place == 0                        ? LL_NTH(caller_size == carpet->side, "deeper", "recur")
                                             : "nextCall",
         LL_GAP_FIELDS(carpet), LL_INT(n, carpet->side), LL_INT(kept, base * base - carpet->hole * carpet->hole),
         LL_INT(top, event->corner.y), LL_INT(left, event->corner.x), LL_INT(size, event->size),
         LL_INT(part, event->size / base), LL_INT(i, place / base), LL_INT(j, place % base),
         LL_INT(callerTop, caller.y), LL_INT(callerLeft, caller.x), LL_INT(callerSize, caller_size),
         LL_INT(calls, ll_fill_calls(carpet, carpet->side)), LL_INT(cells, (ll_wide)carpet->side * carpet->side),
         LL_INT(row, figure->cell.y), LL_INT(col, figure->cell.x));
}
