// The public functions, called natively. LeakSanitizer also sees whether a thread's report outlives the thread.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/lattice_lab.h"
#include "support/unit.h"

enum { THREADS = 4, ROUNDS = 300 };

typedef struct caller {
  int bad_row; // from 1, and different in each thread
  int wrong_results;
} caller;

static void *call_repeatedly(void *context) {
  caller *self = context;
  const int64_t sample[] = {2, -1, 4, -2, -1, 4, 0, -1, 1, 5, -8, -12, 5, 8, 12};
  int64_t damaged[15], *stars, box[4];
  memcpy(damaged, sample, sizeof sample);
  damaged[3 * self->bad_row - 3] = damaged[3 * self->bad_row - 2] = 0;
  char row[32];
  (void)snprintf(row, sizeof row, "\"row\":%d,", self->bad_row);
  for (int round = 0; round < ROUNDS; round++) {
    self->wrong_results += ll_plot_lines(sample, 5, &stars, box) != 5 || box[2] != 9;
    free(stars);
    self->wrong_results += strstr(ll_last_report(), "code") != NULL;
    self->wrong_results += ll_plot_lines(damaged, 5, &stars, box) != LL_ERROR_NOT_A_LINE;
    self->wrong_results += strstr(ll_last_report(), row) == NULL;
  }
  return NULL;
}

TEST(each_thread_gets_its_own_results_and_keeps_its_own_report) {
  assert_int_equal(ll_render_carpet(10, NULL, 0), LL_ERROR_NOT_A_POWER);
  const char *own = ll_last_report();
  pthread_t threads[THREADS];
  caller callers[THREADS];
  for (int i = 0; i < THREADS; i++) {
    callers[i] = (caller){i + 1, 0};
    assert_int_equal(pthread_create(&threads[i], NULL, call_repeatedly, &callers[i]), 0);
  }
  for (int i = 0; i < THREADS; i++) {
    assert_int_equal(pthread_join(threads[i], NULL), 0);
    assert_int_equal(callers[i].wrong_results, 0);
  }
  assert_ptr_equal(ll_last_report(), own);
  assert_non_null(strstr(own, "not-a-power"));
}

TEST(input_past_each_limit_gives_the_error_that_the_header_names) {
  int64_t *stars, box[4];
  uint64_t count[2];
  const int64_t steep[] = {1000000001, 1, 0};
  assert_int_equal(ll_render_carpet(INT64_MAX, NULL, 0), LL_ERROR_NUMBER_TOO_LARGE);
  assert_int_equal(ll_render_carpet(19683, NULL, 0), LL_ERROR_OUTPUT_TOO_LONG);
  assert_int_equal(ll_plot_lines(steep, 0, &stars, box), LL_ERROR_EMPTY);
  assert_int_equal(ll_plot_lines(steep, 10001, &stars, box), LL_ERROR_TOO_MANY_ROWS);
  assert_int_equal(ll_plot_lines(steep, 1, &stars, box), LL_ERROR_COEFFICIENT_TOO_LARGE);
  assert_int_equal(ll_count_odd_squares(1, -1, count), LL_ERROR_NEGATIVE_SIDE);
  assert_int_equal(ll_count_odd_squares(1000000001, 1, count), LL_ERROR_SIDE_TOO_LARGE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_thread_gets_its_own_results_and_keeps_its_own_report),
      cmocka_unit_test(input_past_each_limit_gives_the_error_that_the_header_names),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
