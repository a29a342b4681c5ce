// The linker sends the reader's calls of its two fast paths through a switch here.
#include "read/plain_fast.h"
#include "support/random.h"
#include "support/sessions.h"
#include "support/unit.h"

static bool bypassed;
static ptrdiff_t bytes_read_fast;

const char *real_plain_rows(ll_ledger *ledger, const char *at) __asm__("__real_ll_read_plain_rows");
const char *switched_plain_rows(ll_ledger *ledger, const char *at) __asm__("__wrap_ll_read_plain_rows");

const char *switched_plain_rows(ll_ledger *ledger, const char *at) {
  const char *end = bypassed ? at : real_plain_rows(ledger, at);
  bytes_read_fast += end - at;
  return end;
}

bool real_plain_token(ll_span rest, ll_token *token) __asm__("__real_ll_take_plain_token");
bool switched_plain_token(ll_span rest, ll_token *token) __asm__("__wrap_ll_take_plain_token");

bool switched_plain_token(ll_span rest, ll_token *token) { return !bypassed && real_plain_token(rest, token); }

// The rows that were read, and every error, note and place.
static ll_text outcome(const char *link, const ll_text *input, bool bypass) {
  ll_text text = {0};
  bypassed = bypass;
  ll_session *session = ll_figure_new(false);
  ll_session_open(session, ll_span_of(link), ll_text_span(input));
  ll_session_link(session, &text);
  ll_report_write(ll_session_report(session), &text);
  ll_text_char(&text, '\0');
  ll_session_free(session);
  return text;
}

static ll_text nearly_plain_rows(uint64_t *seed, int width) {
  static const char *const numbers[] = {"0",          "0",          "-0",          "007", "-3",
                                        "1000000000", "1000000001", "12345678901", "+1",  "-"};
  static const char *const gaps[] = {"  ", "\t", ",", "", " 5 "};
  static const char *const ends[] = {"\r\n",      "\r",    "\n\n",      " \n",    "",
                                     "\nTitle\n", "\n2\n", " # note\n", "\n/*\n", "\n*/"};
#define SELDOM(choices, usual) (random_in(seed, 0, 11) ? (usual) : (choices)[random_in(seed, 0, LL_COUNT(choices) - 1)])
  ll_text text = {0};
  for (int64_t rows = random_in(seed, 1, 2 * width); rows > 0; rows--) {
    for (int i = 1; i <= width; i++) {
      const ll_phrase number = LL_PHRASE("#", random_in(seed, 0, 3) * 81);
      ll_text_put(&text, SELDOM(numbers, number.text));
      ll_text_put(&text, i < width ? SELDOM(gaps, " ") : SELDOM(ends, "\n"));
    }
  }
  return text;
}

TEST(the_fast_path_changes_no_row_error_or_place) {
  const char *const links[] = {"lab=carpet", "lab=squares", "lab=lines"};
  uint64_t seed = 9;
  for (int round = 0; round < 6000; round++) {
    ll_text input = nearly_plain_rows(&seed, round % 3 + 1);
    ll_text fast = outcome(links[round % 3], &input, false), general = outcome(links[round % 3], &input, true);
    assert_string_equal(fast.items, general.items);
    ll_text_free(&input);
    ll_text_free(&fast);
    ll_text_free(&general);
  }
  assert_true(bytes_read_fast > 10000);
}

static ll_text tokens_of(const ll_text *input, bool bypass) {
  ll_text text = {0};
  bypassed = bypass;
  for (ll_scanner scanner = ll_scan(ll_text_span(input)); scanner.token.kind != LL_END; ll_advance(&scanner)) {
    const ll_token token = scanner.token;
    LL_PRINT(&text, "# #-# ###; ", token.kind, token.text.at - input->items, token.text.end - input->items,
             token.spaced, token.tabbed, token.quoted);
  }
  ll_text_char(&text, '\0');
  return text;
}

TEST(the_fast_tokenizer_cuts_where_the_general_one_does) {
  static const char *const pieces[] = {"1", "234", " ", "x", "E", "e-", ".", "_", "'", "\u200B", "５", "가", "\r\n"};
  uint64_t seed = 22;
  for (int round = 0; round < 10000; round++) {
    ll_text input = {0};
    for (int i = 0; i < 12; i++) {
      if (random_in(&seed, 0, 2)) ll_text_put(&input, pieces[random_in(&seed, 0, LL_COUNT(pieces) - 1)]);
      else ll_text_char(&input, (char)random_in(&seed, 0, 128));
    }
    ll_text fast = tokens_of(&input, false), general = tokens_of(&input, true);
    assert_string_equal(fast.items, general.items);
    ll_text_free(&input);
    ll_text_free(&fast);
    ll_text_free(&general);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_fast_path_changes_no_row_error_or_place),
      cmocka_unit_test(the_fast_tokenizer_cuts_where_the_general_one_does),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
