// Random rows are written in each form, and must come back. Then the text is damaged, and must still be read soundly.
#include <string.h>

#include "session/link.h"
#include "support/random.h"
#include "support/reading.h"
#include "support/sessions.h"
#include "support/unit.h"

// In `row`, each # takes the next number, and @ is the row's own number.
typedef struct form {
  const char *before, *row, *between, *after;
} form;

static const form triples[] = {
    {"", "# # #", "\n", "\n"},
    {"Week 3 test 2\n", "@. #, #, #", "\n", ""},
    {"Input\n", "Line @: # # #", "\n", "\nOutput\n*.*\n"},
    {"", "- **L@:** `#x + #y + # = 0`", "\n", ""},
    {"", "L@: #x + #y + # = 0", "; ", ""},
    {"A,B,C\r\n", "#,#,#", "\r\n", "\r\n"},
    {"| no | A | B | C |\n|-|-|-|-|\n", "| @ | # | # | # |", "\n", ""},
    {"    A  B  C\n", "@  #  #  #", "\n", ""},
    {"import sys\nline2 = [", "[#, #, #]", ", ", "]\nprint(solution(line2))\n"},
    {"int line[9][3] = {\n", "  {#, #, #}", ", // row\n", "\n};"},
    {"val line = arrayOf(", "intArrayOf(#, #, #)", ",\n", ")"},
    {"입력값 〉\t[", "[#, #, #]", ", ", "]\n기댓값 〉\t[\"*\"]\n"},
    {"", "v.push_back({#, #, #});", "\n", ""},
};

static const form pairs[] = {
    {"", "# #", "\n", "\n0 0\n"},       {"예제 입력 1 복사\n", "# #", "\n", "\n0 0\n예제 출력 1 복사\n4\n12\n"},
    {"", "Case @: #x#", "\n", ""},      {"width\theight\tanswer\n", "#\t#\t@", "\n", ""},
    {"tests = [", "(#, #)", ", ", "]"}, {"[", "{\"m\": #, \"n\": #}", ",\n", "]"},
};

static const struct {
  const char *lab, *row; // as an equation, if it has them
  const form *forms;
  int count, least;
} labs[] = {{"lines", "#x + #y + # = 0", triples, LL_COUNT(triples), -99},
            {"squares", "# #", pairs, LL_COUNT(pairs), 1}};

static ll_text written(form shape, uint64_t seed, int least) {
  ll_text text = {0};
  ll_text_put(&text, shape.before);
  for (int64_t row = 1, rows = random_in(&seed, 2, 5); row <= rows; row++) {
    for (const char *at = shape.row; *at; at++) {
      if (*at == '#') LL_PRINT(&text, "#", random_in(&seed, least, 99) | 1);
      else if (*at == '@') LL_PRINT(&text, "#", row);
      else ll_text_char(&text, *at);
    }
    ll_text_put(&text, row < rows ? shape.between : shape.after);
  }
  return text;
}

static ll_text rows_of(const char *lab, const ll_text *input) {
  ll_text link = {0}, rows = {0};
  ll_text_put(&link, "lab=");
  ll_text_put(&link, lab);
  ll_session *session = open_solved(ll_text_span(&link), ll_text_span(input));
  if (ll_session_report(session)->error.code)
    fail_msg("%s in %.*s", ll_session_report(session)->error.code, (int)input->count, input->items);
  ll_session_lab(session)->write_input(ll_session_model(session), LL_FOR_LINK, &rows);
  ll_session_free(session);
  ll_text_free(&link);
  return rows;
}

TEST(every_form_gives_the_rows_that_were_written_in_it) {
  for (uint64_t seed = 1; seed <= 10; seed++) {
    for (int lab = 0; lab < LL_COUNT(labs); lab++) {
      for (int i = 0; i < labs[lab].count; i++) {
        const form shape = labs[lab].forms[i];
        // A link keeps an equation as it was typed.
        const bool is_formula = ll_span_has(ll_span_of(shape.row), '+');
        const form plain = {"", is_formula ? labs[lab].row : labs[lab].forms[0].row, "\n", "\n"};
        ll_text texts[] = {written(shape, seed, labs[lab].least), written(plain, seed, labs[lab].least), {0}, {0}};
        texts[2] = rows_of(labs[lab].lab, &texts[0]);
        texts[3] = rows_of(labs[lab].lab, &texts[1]);
        assert_true(same_text(&texts[2], &texts[3]));
        require_sound_reading(labs[lab].lab, ll_text_span(&texts[0]));
        for (int k = 0; k < LL_COUNT(texts); k++) ll_text_free(&texts[k]);
      }
    }
  }
}

TEST(a_digit_or_a_row_is_noticed_in_damaged_text_too) {
  static const char *const pieces[] = {"\n", " ", "\t", ",",   ";",  ":",    "-",   "[",     "]",       "(",
                                       ")",  "=", "#",  "//",  "*",  "\"",   "...", "7",     "note",    "m",
                                       "C",  "😀", "|",  "\\{", "/*", "출력", "0 0", "line2", "# 1, 2\n"};
  uint64_t seed = 11;
  for (int round = 0; round < 4000; round++) {
    const int lab = round % LL_COUNT(labs);
    ll_text whole = written(labs[lab].forms[random_in(&seed, 0, labs[lab].count - 1)], seed, labs[lab].least);
    ll_text damaged = {0};
    for (size_t i = 0; i <= whole.count; i++) {
      const int64_t chance = random_in(&seed, 0, (int64_t)whole.count);
      if (chance == 0) ll_text_put(&damaged, pieces[random_in(&seed, 0, LL_COUNT(pieces) - 1)]);
      if (chance != 1 && i < whole.count) ll_text_char(&damaged, whole.items[i]);
    }
    require_sound_reading(labs[lab].lab, ll_text_span(&damaged));
    ll_text_free(&whole);
    ll_text_free(&damaged);
  }
}

TEST(what_is_skipped_is_listed_in_utf16_units) {
  static const struct {
    const char *lab, *input, *skipped;
  } cases[] = {
      {"lab=lines", "1 0 0\n0 1 0\n", "[]"},
      {"lab=lines", "\uFEFF😀 My lines\n# two\n1 0 0 // x\n", "[[1,18],[25,29]]"},
      {"lab=lines", "line = [[1,0,0], /* y */ [0,1,0]];\nsol(line)", "[[0,6],[17,24],[33,44]]"},
      {"lab=lines", "1. **x = 1** … (1)", "[[0,2],[10,18]]"},
      {"lab=squares", "id,m,n\n7,2,3\n", "[[7,8]]"},
      {"lab=carpet", "3\nOutput\n***\n* *\n***\n", "[[2,20]]"},
  };
  for (int i = 0; i < LL_COUNT(cases); i++) {
    ll_session *session = ll_figure_new(false);
    ll_session_open(session, ll_span_of(cases[i].lab), ll_span_of(cases[i].input));
    ll_text json = {0};
    ll_report_write(ll_session_report(session), &json);
    ll_text_char(&json, '\0');
    assert_string_equal(strrchr(json.items, ':') + 1, cases[i].skipped);
    ll_text_free(&json);
    ll_session_free(session);
  }
}

TEST(the_link_of_typed_text_with_two_readings_opens_on_the_same_refusal) {
  ll_session *typed = open_solved(ll_span_of("lab=lines"), ll_span_of("- y = 2x\n- x = 4"));
  ll_text link = {0}, again = {0};
  ll_session_link(typed, &link);
  ll_session *opened = open_solved(ll_text_span(&link), (ll_span){0});
  assert_non_null(ll_session_report(typed)->error.code);
  assert_non_null(ll_session_report(opened)->error.code);
  assert_string_equal(ll_session_report(opened)->error.code, ll_session_report(typed)->error.code);
  ll_session_edit(opened, ll_span_of("lines=y=1;x=1"), LL_BY_USER);
  ll_session_link(opened, &again);
  assert_true(ll_span_is(ll_text_span(&again), "lab=lines&lines=y=1;x=1"));
  ll_session_free(typed);
  ll_session_free(opened);
  ll_text_free(&link);
  ll_text_free(&again);
}

// Saved work is migrated in this way: its input is opened as a link's, and the editor's text is kept.
TEST(a_link_keeps_the_reading_that_typed_text_has_lost_and_the_editor_shows_it_without_doubt) {
  static const struct {
    const char *lab, *key, *text, *rows;
  } cases[] = {
      {"lab=lines", "lines", "1 y = x\n2 y = 4", "1y=x;2y=4"},
      {"lab=lines", "lines", "1.2x = y\n2.2x = 8", "1.2x=y;2.2x=8"},
      {"lab=lines", "lines", "- y = 2x\n- x = 4", "-y=2x;-x=4"},
      {"lab=lines", "lines", "x\ny\ny = 2x + 1", "1,0,0;0,1,0;y=2x+1"},
      {"lab=lines", "lines", "2 -1 | -1\n1 1 | 4", "2,-1,-1;1,1,4"},
      {"lab=lines", "lines", "# ax + by = c\n2 -1 -1\n1 1 4", "2,-1,-1;1,1,4"},
      {"lab=lines", "lines", "name,A,B,C\np,1,0,2\nq,0,1,3\nTotal,1,1,5", "1,0,2;0,1,3;1,1,5"},
      {"lab=lines", "lines", "my_method([[1,0,2],[0,1,3]])", "1,0,2;0,1,3"},
      {"lab=lines", "lines", "a = [[1,0,2],[0,1,3]]\na.forEach(row => f(row))\nmysolution(a, 2)", "1,0,2;0,1,3"},
      {"lab=lines", "lines", "[Wall([1,0,2]), Wall([0,1,3])]", "1,0,2;0,1,3"},
      {"lab=squares", "grid", "m = f([3, 5])\nn = [4, 6]", "3x4;5x6"},
      {"lab=squares", "grid", "size count\n3 12", "3x12"},
      {"lab=squares", "grid", "2024. 3. 5.\n3 4", "3x5;3x4"},
      {"lab=squares", "grid", "row,col\n- 4x4\n- 4x6", "4x4;4x6"},
      {"lab=carpet", "side", "practice\n9", "9"},
  };
  for (int i = 0; i < LL_COUNT(cases); i++) {
    ll_text link = {0}, shown = {0};
    ll_text_put(&link, cases[i].lab);
    ll_link_add(&link, cases[i].key, ll_span_of(cases[i].text));
    ll_session *linked = open_solved(ll_text_span(&link), (ll_span){0});
    assert_null(ll_session_report(linked)->error.code);
    ll_text_add(&shown, ll_state_get(ll_session_keys(linked), cases[i].key));
    ll_text rows = rows_of(ll_session_lab(linked)->name, &shown);
    ll_text_char(&rows, '\0');
    assert_string_equal(rows.items, cases[i].rows);
    ll_session_free(linked);
    ll_text_free(&link);
    ll_text_free(&shown);
    ll_text_free(&rows);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_form_gives_the_rows_that_were_written_in_it),
      cmocka_unit_test(a_digit_or_a_row_is_noticed_in_damaged_text_too),
      cmocka_unit_test(the_link_of_typed_text_with_two_readings_opens_on_the_same_refusal),
      cmocka_unit_test(a_link_keeps_the_reading_that_typed_text_has_lost_and_the_editor_shows_it_without_doubt),
      cmocka_unit_test(what_is_skipped_is_listed_in_utf16_units),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
