// The plain method: try every pair of lines. search_fast.c finds the same stars sooner, and is tested against this.
#include "labs/lines/search.h"

ll_code ll_find_stars(const ll_line *lines, int count, ll_stars *stars) {
  for (int i = 0; i < count; i++) {
    for (int j = i + 1; j < count; j++) {
      const ll_crossing crossing = ll_cross(lines[i], lines[j]);
      if (crossing.d == 0) continue; // The lines are parallel, or the same.
      if (crossing.x % crossing.d != 0 || crossing.y % crossing.d != 0) continue; // They cross off the lattice.
      const ll_point star = {crossing.x / crossing.d, crossing.y / crossing.d};
      const ll_code error = ll_stars_add(stars, star);
      if (error) return error;
    }
  }
  return LL_OK;
}
