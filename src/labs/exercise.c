#include "labs/exercise.h"

// The multiplier is a prime above the count, so consecutive seeds get choices that are different and far apart.
int ll_seed_choice(ll_wide seed, int count) { return (int)((seed % count + count) * 7919 % count); }

bool ll_on_board(const ll_question *question, ll_point place) {
  return !question->typed && place.x >= question->low.x && place.x <= question->high.x && place.y >= question->low.y &&
         place.y <= question->high.y;
}

bool ll_is_marked(const ll_try *tried, ll_point place) {
  return tried->marked[place.y - tried->question.low.y] >> (place.x - tried->question.low.x) & 1;
}

void ll_toggle_mark(ll_try *tried, ll_point place) {
  tried->marked[place.y - tried->question.low.y] ^= 1U << (place.x - tried->question.low.x);
}

void ll_draw_strike(ll_scene *scene, ll_spot centre, double radius) {
  const ll_area area = ll_around(centre, radius);
  for (int rim = 1; rim >= 0; rim--) {
    const ll_paint paint = LL_SOLID(rim ? LL_PAPER : LL_ACCENT);
    ll_draw_segment(scene, (ll_spot){area.left, area.top}, (ll_spot){area.right, area.bottom}, 2.5 + rim * 2, paint);
    ll_draw_segment(scene, (ll_spot){area.left, area.bottom}, (ll_spot){area.right, area.top}, 2.5 + rim * 2, paint);
  }
}
