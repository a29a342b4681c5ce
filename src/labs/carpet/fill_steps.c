// The chapter on the fill: its idea, its empty grid, each event of its run, the printing, and a summary.
#include "labs/carpet/fill_steps.h"

// A link holds numbers of up to 37 digits. Of all carpets, only the largest of base 7 has more steps than that.
static const double MOST_STEPS = 9e36;

ll_wide ll_fill_length(const ll_carpet *carpet) {
  const ll_wide length = ll_fill_events(carpet, carpet->side) + LL_FILL_FIRST_EVENT + 1;
  return length < (ll_wide)MOST_STEPS ? length : 0;
}

// Next goes down to the first star, through the first tile, and then shows one example of each event of larger calls.
int ll_fill_stops(const ll_carpet *carpet, ll_wide *out) {
  const int base = carpet->base, middle = ll_carpet_gap(carpet) * (base + 1);
  const ll_wide last = ll_fill_length(carpet);
  if (last <= 20) return 0;
  const int tile = LL_FILL_FIRST_EVENT + carpet->level - 1, tile_events = (int)ll_fill_events(carpet, base);
  const int in_first_tiles[] = {0,
                                1,
                                2,
                                3,
                                4,
                                (int)ll_fill_events_before(carpet, base, middle),
                                tile_events - 1,
                                tile_events,
                                2 * tile_events - 1};
  const int largest_blocks[] = {1, base, middle};
  int count = 0;
  for (; count < 5; count++) out[count] = count + 1;
  for (int i = 0; i < LL_COUNT(in_first_tiles) - (carpet->level == 1 ? 2 : 0); i++)
    out[count++] = tile + in_first_tiles[i];
  // Of the first of the largest blocks, only the return is left to show.
  for (int i = 0; i < 3; i++) {
    out[count++] = ll_fill_events_before(carpet, carpet->side, largest_blocks[i]) + (LL_FILL_FIRST_EVENT - (i == 0));
    out[count++] = last - i;
  }
  return count;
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
         LL_GAP_FIELDS(carpet), LL_INT(n, carpet->side), LL_INT(kept, ll_carpet_kept(carpet)),
         LL_INT(top, event->corner.y), LL_INT(left, event->corner.x), LL_INT(size, event->size),
         LL_INT(part, event->size / base), LL_INT(i, place / base), LL_INT(j, place % base),
         LL_INT(callerTop, caller.y), LL_INT(callerLeft, caller.x), LL_INT(callerSize, caller_size),
         LL_INT(calls, ll_fill_calls(carpet, carpet->side)), LL_INT(cells, (ll_wide)carpet->side * carpet->side),
         LL_INT(row, figure->cell.y), LL_INT(col, figure->cell.x));
}
