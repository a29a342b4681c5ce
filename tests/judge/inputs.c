#include <stdlib.h>
#include <string.h>

#include "judge/judge.h"
#include "judge/lines/inputs.h"
#include "judge/squares/inputs.h"
#include "support/brute.h"
#include "support/random.h"
#include "support/unit.h"

static int32_t cells[2 * LL_JUDGED_GRIDS];

static bool has_trait(const ll_input_rules *rules, const ll_test_input *input, const char *name) {
  ll_text json = {0}, said = {0};
  rules->describe(input, &json);
  ll_json_string(&said, "say", name);
  ll_text_char(&json, '\0');
  ll_text_char(&said, '\0');
  const bool has = strstr(json.items, said.items) != NULL;
  ll_text_free(&json);
  ll_text_free(&said);
  return has;
}

typedef struct lines_facts {
  bool legal, parallel, off_lattice, repeated, vertical, horizontal, product, far, lopsided;
} lines_facts;

static void note_pair(ll_line p, ll_line q, lines_facts *facts, size_t *crossings) {
  const int64_t products[] = {p.a * q.b, p.b * q.a, p.a * q.c, p.c * q.a, p.b * q.c, p.c * q.b};
  const bool parallel = products[0] == products[1];
  ll_point star;
  const bool meet = brute_star_of(p, q, &star);
  for (int i = 0; i < LL_COUNT(products); i++) facts->product |= products[i] != (int32_t)products[i];
  facts->legal &= !(parallel && products[2] == products[3] && products[4] == products[5]);
  facts->parallel |= parallel;
  facts->off_lattice |= !parallel && !meet;
  *crossings += meet;
}

static void note_stars(point_list stars, lines_facts *facts) {
  for (size_t i = 0; i < stars.count; i++) {
    const ll_point star = stars.items[i];
    const ll_point image = {star.x, stars.items[0].y + stars.items[stars.count - 1].y - star.y};
    bool reflected = false;
    for (size_t j = 0; j < stars.count; j++) {
      facts->legal &= star.x - stars.items[j].x < 1000 && star.y - stars.items[j].y < 1000;
      reflected |= ll_same_point(image, stars.items[j]);
    }
    facts->lopsided |= !reflected;
    facts->far |= star.x != (int32_t)star.x || star.y != (int32_t)star.y;
  }
}

static lines_facts facts_of(const ll_test_input *input) {
  ll_line lines[LL_JUDGED_LINES];
  lines_facts facts = {.legal = true};
  size_t crossings = 0;
  for (int i = 0; i < input->rows; i++) {
    const ll_line line = lines[i] = ll_test_input_line(input, i);
    if ((line.a == 0 && line.b == 0) || llabs(line.a) > 100000 || llabs(line.b) > 100000 || llabs(line.c) > 100000)
      return (lines_facts){0};
    facts.vertical |= line.b == 0;
    facts.horizontal |= line.a == 0;
    for (int j = 0; j < i; j++) note_pair(lines[j], line, &facts, &crossings);
  }
  point_list stars = brute_stars(lines, input->rows);
  facts.legal &= stars.count > 0;
  facts.repeated = crossings > stars.count;
  note_stars(stars, &facts);
  free(stars.items);
  return facts;
}

static void check_lines(const ll_test_input *input) {
  const ll_input_rules *rules = &ll_lines_input_rules;
  const lines_facts facts = facts_of(input);
  assert_int_equal(ll_test_input_legal(rules, input), facts.legal);
  if (!facts.legal) return;
  assert_int_equal(has_trait(rules, input, "parallel-pair"), facts.parallel);
  assert_int_equal(has_trait(rules, input, "off-lattice-crossing"), facts.off_lattice);
  assert_int_equal(has_trait(rules, input, "repeated-star"), facts.repeated);
  assert_int_equal(has_trait(rules, input, "vertical-line"), facts.vertical);
  assert_int_equal(has_trait(rules, input, "horizontal-line"), facts.horizontal);
  assert_int_equal(has_trait(rules, input, "product-past-32-bits"), facts.product);
  assert_int_equal(has_trait(rules, input, "star-past-32-bits"), facts.far);
  assert_int_equal(has_trait(rules, input, "top-unlike-bottom"), facts.lopsided);
}

TEST(random_lines_are_legal_and_special_just_when_the_definitions_say) {
  uint64_t seed = 1;
  for (int round = 0; round < 1500; round++) {
    ll_test_input input = {cells, 3, (int)random_in(&seed, 1, 5)};
    for (int i = 0; i < 3 * input.rows; i++)
      cells[i] = (int32_t)random_in(&seed, -3, 3) * (i % 3 == 2 && round % 4 == 0 ? 333 : 1);
    check_lines(&input);
  }
}

TEST(made_lines_are_legal_and_their_neighbours_are_judged_rightly) {
  for (ll_test_kind kind = LL_SAMPLE; kind < LL_LARGEST; kind++) {
    ll_test_input input = {cells, 3, 0};
    for (int index = 0; index < 24 && ll_test_input_make(&ll_lines_input_rules, kind, index, 5, &input); index++) {
      assert_true(facts_of(&input).legal);
      check_lines(&input);
      for (int change = index % 5; change < 40; change += 5) {
        ll_test_input near = {memcpy(cells + 300, cells, 300 * sizeof *cells), 3, input.rows};
        if (ll_lines_input_rules.vary(change, &near)) check_lines(&near);
      }
    }
  }
}

TEST(a_star_is_put_at_any_value_on_each_axis) {
  uint64_t seed = 3;
  for (int round = 0; round < 300; round++) {
    const int64_t size = random_in(&seed, 0, 100000) * (int64_t[]){1, 7, 100000}[round % 3];
    const int64_t value = round % 2 ? size : -size;
    bool as_x = false, as_y = false;
    ll_test_input input = {cells, 3, 0};
    for (int index = 0; ll_lines_input_rules.make_at(value, index, &input); index++, input.rows = 0) {
      ll_point star;
      assert_true(facts_of(&input).legal);
      assert_true(brute_star_of(ll_test_input_line(&input, 0), ll_test_input_line(&input, 1), &star));
      as_x |= star.x == value, as_y |= star.y == value;
    }
    assert_true(as_x && as_y);
  }
}

// ll_test_input_make would take an illegal one for the end of its list, and the rest would never be tried.
TEST(every_listed_input_of_every_lab_is_legal) {
#define RULES(name) &ll_##name##_input_rules,
  const ll_input_rules *const all_rules[] = {LL_JUDGED_LABS(RULES)};
  const ll_test_kind kinds[] = {LL_SAMPLE, LL_SMALL, LL_EXTREME, LL_LARGEST};
  for (int lab = 0; lab < LL_COUNT(all_rules); lab++) {
    for (int kind = 0; kind < LL_COUNT(kinds); kind++) {
      ll_random random = {1};
      ll_test_input input = {cells, all_rules[lab]->width, 0};
      for (int index = 0; all_rules[lab]->make(kinds[kind], index, &random, &input); index++, input.rows = 0)
        assert_true(ll_test_input_legal(all_rules[lab], &input));
    }
  }
}

TEST(a_grid_overflows_just_when_its_sum_over_boxes_does) {
  uint64_t seed = 2;
  for (int round = 0; round < 600; round++) {
    const int64_t most = (int64_t[]){700, 4000, 40000}[round % 3];
    const int64_t m = random_in(&seed, 1, most), n = random_in(&seed, 1, most);
    int64_t sum = 0, largest = 0;
    for (int64_t side = 1; side <= m && side <= n; side += 2) {
      sum += side * (m + 1 - side) * (n + 1 - side);
      largest = LL_MAX(largest, side * (m + 1 - side) * (n + 1 - side));
    }
    ll_test_input input = {cells, 2, 0};
    LL_ADD_ROW(&input, 2, 2);
    LL_ADD_ROW(&input, m, n);
    assert_int_equal(has_trait(&ll_squares_input_rules, &input, "answer-past-32-bits"), sum > INT32_MAX);
    assert_int_equal(has_trait(&ll_squares_input_rules, &input, "term-past-32-bits"), largest > INT32_MAX);
    assert_int_equal(has_trait(&ll_squares_input_rules, &input, "answer-past-53-bits"), sum > INT64_C(1) << 53);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_lines_are_legal_and_special_just_when_the_definitions_say),
      cmocka_unit_test(made_lines_are_legal_and_their_neighbours_are_judged_rightly),
      cmocka_unit_test(a_star_is_put_at_any_value_on_each_axis),
      cmocka_unit_test(every_listed_input_of_every_lab_is_legal),
      cmocka_unit_test(a_grid_overflows_just_when_its_sum_over_boxes_does),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
