#include "labs/lines/stars.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

enum { NEAR_SIDE = 2 * LL_NEAR, NEAR_WORDS = NEAR_SIDE * NEAR_SIDE / 64 };

void ll_stars_free(ll_stars *stars) {
  free(stars->points.items);
  free(stars->near);
  free(stars->slots);
  *stars = (ll_stars){0};
}

// A star's place in the bitmap, or -1 if it is far. Stars are within 2 × 10^18, so their differences fit.
static int32_t bit_for(ll_point first, ll_point point) {
  const int64_t right = point.x - first.x, down = first.y - point.y;
  if (right <= -LL_NEAR || right >= LL_NEAR || down <= -LL_NEAR || down >= LL_NEAR) return -1;
  return (int32_t)((down + LL_NEAR) * NEAR_SIDE + right + LL_NEAR);
}

static uint32_t *slot_for(const ll_stars *stars, ll_point point) {
  uint64_t hash = (uint64_t)point.x * 0x9E3779B97F4A7C15U + (uint64_t)point.y * 0xC2B2AE3D27D4EB4FU;
  hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
  for (size_t at = (size_t)(hash >> 36);; at++) {
    uint32_t *slot = &stars->slots[at & (stars->slot_count - 1)];
    if (*slot == 0) return slot;
    const ll_point *held = &stars->points.items[*slot - 1];
    if (held->x == point.x && held->y == point.y) return slot;
  }
}

static bool grow_table(ll_stars *stars) {
  size_t count = stars->slot_count ? stars->slot_count * 4 : 512;
  uint32_t *slots = calloc(count, sizeof *slots);
  if (!slots) return false;
  free(stars->slots);
  stars->slots = slots;
  stars->slot_count = count;
  const ll_point *points = stars->points.items;
  for (size_t i = 0; i < stars->points.count; i++)
    if (bit_for(points[0], points[i]) < 0) *slot_for(stars, points[i]) = (uint32_t)i + 1;
  return true;
}

ll_code ll_stars_add(ll_stars *stars, ll_point point) {
  const size_t count = stars->points.count;
  if (count == 0) stars->low = stars->high = point;
  if (!stars->near && !(stars->near = calloc(NEAR_WORDS, sizeof *stars->near))) return LL_OUT_OF_MEMORY;
  const int32_t bit = bit_for(count ? stars->points.items[0] : point, point);
  uint32_t *slot = NULL;
  if (bit < 0) {
    if (stars->far_count * 2 >= stars->slot_count && !grow_table(stars)) return LL_OUT_OF_MEMORY;
    slot = slot_for(stars, point);
  }
  if (slot ? *slot : stars->near[bit >> 6] >> (bit & 63) & 1) return LL_OK;
  if (count == LL_MAX_STARS) return LL_TOO_MANY_STARS;
  if (!LL_PUSH(&stars->points, point)) return LL_OUT_OF_MEMORY;
  if (slot) *slot = (uint32_t)count + 1;
  else stars->near[bit >> 6] |= UINT64_C(1) << (bit & 63);
  stars->far_count += slot != NULL;
  if (point.x < stars->low.x) stars->low.x = point.x;
  if (point.y < stars->low.y) stars->low.y = point.y;
  if (point.x > stars->high.x) stars->high.x = point.x;
  if (point.y > stars->high.y) stars->high.y = point.y;
  return LL_OK;
}

// With no far star, the bitmap holds them all, in order.
static void read_bitmap(ll_stars *stars) {
  ll_point *point = stars->points.items;
  const ll_point first = *point, *end = point + stars->points.count;
  for (int32_t word = bit_for(first, (ll_point){stars->low.x, stars->high.y}) >> 6; point < end; word++) {
    for (uint64_t bits = stars->near[word]; bits; bits &= bits - 1) {
      const int32_t bit = word * 64 + __builtin_ctzll(bits);
      *point++ = (ll_point){first.x + bit % NEAR_SIDE - LL_NEAR, first.y - bit / NEAR_SIDE + LL_NEAR};
    }
  }
}

enum { DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

// The bits of a range, rounded up to whole digits.
static int bits_for(int64_t range) {
  int bits = 0;
  while (bits < 63 && range >> bits) bits += DIGIT_BITS;
  return bits;
}

// With far stars, a radix sort on the column and then the row, over only the bits that the box uses.
ll_code ll_stars_sort_some(ll_stars *stars, bool *done) {
  const size_t count = stars->points.count;
  const bool all_near = count == 0 || stars->far_count == 0;
  if (all_near && count > 0 && stars->near) read_bitmap(stars);
  free(stars->near);
  free(stars->slots);
  stars->near = NULL;
  stars->slots = NULL;
  const int column_bits = bits_for(stars->high.x - stars->low.x);
  *done = all_near || stars->sorted_bits >= column_bits + bits_for(stars->high.y - stars->low.y);
  if (*done) return LL_OK;
  ll_point *points = stars->points.items, *sorted = malloc(count * sizeof *sorted);
  if (!sorted) return LL_OUT_OF_MEMORY;
  const bool by_row = stars->sorted_bits >= column_bits;
  const int shift = stars->sorted_bits - (by_row ? column_bits : 0);
  const int64_t left = stars->low.x, top = stars->high.y;
#define DIGIT(point) ((by_row ? top - (point).y : (point).x - left) >> shift & (DIGITS - 1))
  uint32_t starts[DIGITS + 1] = {0};
  for (size_t i = 0; i < count; i++) starts[DIGIT(points[i]) + 1]++;
  for (int digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];
  for (size_t i = 0; i < count; i++) sorted[starts[DIGIT(points[i])]++] = points[i];
  free(points);
  stars->points.items = sorted;
  stars->points.capacity = count;
  stars->sorted_bits += DIGIT_BITS;
  return LL_OK;
}

static bool is_before(ll_point a, ll_point b) { return a.y > b.y || (a.y == b.y && a.x < b.x); }

// The stride doubles before the bisection, so that a star near `from` is found quickly.
size_t ll_stars_seek(const ll_stars *stars, size_t from, ll_point point) {
  size_t end = from;
  for (size_t stride = 1; end < stars->points.count && is_before(stars->points.items[end], point); stride *= 2) {
    from = end + 1;
    end += stride;
  }
  for (end = LL_MIN(end, stars->points.count); from < end;) {
    size_t middle = from + (end - from) / 2;
    if (is_before(stars->points.items[middle], point)) from = middle + 1;
    else end = middle;
  }
  return from;
}

bool ll_stars_have(const ll_stars *stars, ll_point point) {
  size_t at = ll_stars_seek(stars, 0, point);
  return at < stars->points.count && ll_same_point(stars->points.items[at], point);
}

void ll_stars_write(const ll_stars *stars, int64_t rows, int64_t columns, ll_text *out) {
  const size_t pitch = (size_t)columns + 1;
  char *text = ll_text_extend(out, (size_t)rows * pitch);
  if (!text) return;
  memset(text, '.', (size_t)rows * pitch);
  for (size_t row = 1; row <= (size_t)rows; row++) text[row * pitch - 1] = '\n';
  for (size_t i = 0; i < stars->points.count; i++) {
    int64_t row = stars->high.y - stars->points.items[i].y, column = stars->points.items[i].x - stars->low.x;
    if (row >= rows) break;
    if (row >= 0 && column >= 0 && column < columns) text[(size_t)row * pitch + (size_t)column] = '*';
  }
}
