// Fails each allocation in turn. The linker sends the core's calls of the allocator through the counters here.
#include <stdlib.h>

#include "draw/raster.h"
#include "draw/svg.h"
#include "judge/check.h"
#include "support/sessions.h"
#include "support/unit.h"

static struct { long calls, first_failure, last_failure, live; } heap;

void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void real_free(void *block) __asm__("__real_free");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void counted_free(void *block) __asm__("__wrap_free");

static bool grants(bool is_new) {
  heap.calls++;
  if (heap.calls >= heap.first_failure && heap.calls <= heap.last_failure) return false;
  heap.live += is_new;
  return true;
}

void *counted_realloc(void *block, size_t size) { return grants(!block) ? real_realloc(block, size) : NULL; }
void *counted_malloc(size_t size) { return counted_realloc(NULL, size); }
void *counted_calloc(size_t count, size_t size) { return grants(true) ? real_calloc(count, size) : NULL; }

void counted_free(void *block) {
  heap.live -= block != NULL;
  real_free(block);
}

typedef struct scenario {
  const char *link, *changes; // the changes may be NULL
  const char *answer;         // after them
} scenario;

enum { ANSWER, LINK, CHECK, SVG, PIXELS, REPORT, OUTPUTS };

typedef struct outcome {
  bool refused; // the session said that memory ran out
  ll_text outputs[OUTPUTS];
} outcome;

static bool is_out_of_memory(const ll_session *session) {
  return ll_session_report(session)->error.code == LL_OUT_OF_MEMORY ||
         ll_session_link_error(session).code == LL_OUT_OF_MEMORY;
}

static void draw(ll_session *session, ll_text *outputs) {
  enum { WIDTH = 100, HEIGHT = 75 };
  ll_scene scene = {0};
  ll_session_resize(session, 2 * WIDTH, 2 * HEIGHT);
  ll_session_draw(session, &scene);
  ll_write_svg(&scene, 1, &outputs[SVG]);
  void *pixels = ll_text_extend(&outputs[PIXELS], (size_t)WIDTH * HEIGHT * 4);
  if (pixels) outputs[PIXELS].failed = !ll_rasterise(&scene, (ll_surface){pixels, WIDTH, HEIGHT, 0.5, NULL});
  ll_scene_free(&scene);
}

static outcome play(ll_session *session, const scenario *s) {
  outcome result = {0};
  ll_text *outputs = result.outputs, status = {0};
  ll_session_open(session, ll_span_of(s->link), (ll_span){0});
  finish_work(session);
  result.refused = is_out_of_memory(session);
  if (s->changes) ll_session_edit(session, ll_span_of(s->changes), LL_BY_PASTING);
  finish_work(session);
  result.refused |= is_out_of_memory(session);
  ll_session_link(session, &outputs[LINK]);
  ll_report_write(ll_session_report(session), &outputs[REPORT]);
  ll_highlights wrong = {0};
  if (ll_session_answer(session, 0, &outputs[ANSWER]) && !outputs[ANSWER].failed)
    ll_check((ll_attempt){ll_session_lab(session), ll_session_model(session), ll_text_span(&outputs[ANSWER]),
                          ll_span_of("*.*\n*\n"), false},
             &wrong, &outputs[CHECK]);
  outputs[CHECK].failed |= outputs[ANSWER].failed;
  ll_highlights_free(&wrong);
  draw(session, outputs);
  ll_session_status(session, &status);
  ll_session_chapters(session, &status);
  ll_text_free(&status);
  return result;
}

static void forget(outcome *result) {
  for (int i = 0; i < OUTPUTS; i++) ll_text_free(&result->outputs[i]);
}

// Returns whether the scenario needs as many allocations as this.
static bool check_failure(const scenario *s, const outcome *unhindered, long first, long last) {
  const long live = heap.live;
  heap.calls = 0, heap.first_failure = first, heap.last_failure = last;
  ll_session *session = ll_figure_new(true);
  outcome hindered = session ? play(session, s) : (outcome){.refused = true};
  const bool reached = heap.calls >= first;
  heap.last_failure = 0;
  for (int i = 0; i < OUTPUTS && !hindered.refused; i++)
    if (!hindered.outputs[i].failed && !same_text(&hindered.outputs[i], &unhindered->outputs[i]))
      fail_msg("%s: output %d is silently wrong when allocations %ld to %ld fail", s->link, i, first, last);
  forget(&hindered);

  if (session) {
    outcome after = play(session, s);
    assert_false(after.refused);
    for (int i = ANSWER; i <= LINK; i++) assert_true(same_text(&after.outputs[i], &unhindered->outputs[i]));
    forget(&after);
  }
  ll_session_free(session);
  assert_int_equal(heap.live, live);
  return reached;
}

static void check_scenario(scenario s) {
  ll_session *session = ll_figure_new(true);
  outcome unhindered = play(session, &s);
  ll_session_free(session);
  assert_true(ll_span_is(ll_text_span(&unhindered.outputs[ANSWER]), s.answer));
  long nth = 1;
  for (; check_failure(&s, &unhindered, nth, nth); nth++) check_failure(&s, &unhindered, nth, INT32_MAX);
  assert_true(nth > 20);
  forget(&unhindered);
}

TEST(the_carpet_survives_each_failed_allocation) {
  check_scenario((scenario){"lab=carpet", "side=N = 3^1&cell=1,1&step=recursion.2", "***\n* *\n***\n"});
  check_scenario((scenario){"side=9&chars=01&window=3,3,0,8&view=0,0,5,5", NULL, "000111000\n"});
}

TEST(the_lines_survive_each_failed_allocation) {
  check_scenario((scenario){"lab=lines", "lines=My lines%0Ay=1;x=1;x=-1;2y=2&pair=1,2&step=pairs.2", "*.*\n"});
  check_scenario((scenario){"lines=x=0;y=0;y=1e9;x=1e9", NULL, ""}); // far stars, and too large a box for text
  check_scenario((scenario){"lines=[[0,1,-1],[1,0,-1],[1,0,1]]", NULL, "*.*\n"});
}

TEST(the_squares_survive_each_failed_allocation) {
  check_scenario((scenario){"lab=squares", "grid=m,n%0A2,2%0A3,3%0A0,0%0A9,9&row=2&step=matrix.1", "4\n12\n"});
}

TEST(marks_and_names_survive_each_failed_allocation) {
  check_scenario((scenario){"side=3&marks=cell 1,1 \"hole\"", "marks=point 0,0 \"점\"; arrow 0,0,2,2&clip=0,0,3,2",
                            "***\n* *\n***\n"});
  check_scenario((scenario){"lines=A: y=1;x=1;x=2&colours=red;none;blue", "lines=x=1;A: y=1;B: x=-1", "*.*\n"});
}

TEST(bad_input_and_bad_links_survive_each_failed_allocation) {
  check_scenario((scenario){"lines=x=1;y=;y=x^2;y=2", NULL, ""});
  check_scenario((scenario){"lab=nothing&side=3", "theme=dark", ""});
}

TEST(highlights_that_cannot_be_stored_are_refused) {
  ll_highlights wrong = {0};
  ll_text bytes = {0};
  assert_true(LL_PUSH(&wrong.cells, (ll_highlight){0}));
  ll_highlights_save(&wrong, &bytes);
  heap.first_failure = heap.last_failure = heap.calls + 1;
  assert_true(ll_highlights_load(ll_text_span(&bytes)).failed);
  ll_highlights loaded = ll_highlights_load(ll_text_span(&bytes));
  assert_false(loaded.failed);
  assert_int_equal(loaded.cells.count, 1);
  ll_highlights_free(&loaded);
  ll_highlights_free(&wrong);
  ll_text_free(&bytes);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_carpet_survives_each_failed_allocation),
      cmocka_unit_test(the_lines_survive_each_failed_allocation),
      cmocka_unit_test(the_squares_survive_each_failed_allocation),
      cmocka_unit_test(marks_and_names_survive_each_failed_allocation),
      cmocka_unit_test(bad_input_and_bad_links_survive_each_failed_allocation),
      cmocka_unit_test(highlights_that_cannot_be_stored_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
