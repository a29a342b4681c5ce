#include "read/words.h"

int ll_column_named(const ll_format *format, const ll_token *word) {
  for (int column = 0; column < format->width; column++)
    if (ll_word_in(word, format->columns[column])) return column;
  const bool other = ll_word_in(word, "answer ans result output out expected 답 정답 결과 출력");
  return other || ll_word_in(word, format->others) ? LL_OTHER_THING : LL_UNNAMED;
}

static bool is_latin(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

int ll_column_within(const ll_format *format, const ll_token *name) {
  ll_token word = *name;
  int column = ll_column_named(format, &word);
  if (word.kind != LL_WORD) return column;
  const ll_span text = word.text;
  if (column == LL_UNNAMED && text.end[-1] == 's' && !ll_word_in(&word, "as")) {
    word.text.end--;
    column = ll_column_named(format, &word);
  }
  for (const char *at = text.at, *start = at; at <= text.end && column == LL_UNNAMED; at++) {
    if (at < text.end && is_latin(*at)) continue;
    word.text = (ll_span){at - (at > start), at};
    if (at - start == 1 || (at > start && at[-1] < 'a' && at[-2] >= 'a')) column = ll_column_named(format, &word);
    start = at + (at < text.end);
  }
  return column;
}

bool ll_is_heading_word(const ll_format *format, const ll_token *word) {
  return ll_word_in(word, "example sample test case input table sheet problem week boj "
                          "예제 입출력 테스트 케이스 입력 예시 반례 문제 표 백준") ||
         ll_word_in(word, format->titles);
}

bool ll_is_failed_number(const ll_token *word) {
  ll_span letters = word->text;
  if (ll_word_in(word, "nan na inf null none undefined")) return true;
  while (ll_starts_with(&letters, "loi")) ll_fold_take(&letters);
  return word->kind == LL_WORD && !ll_fold_peek(&letters);
}

// A Hangul syllable, two letters of which none belongs in a row, or more of which one does not.
bool ll_is_prose(const ll_format *format, const ll_token *word) {
  ll_span letters = word->text;
  if (word->kind != LL_WORD || ll_is_failed_number(word)) return false;
  if (ll_fold_peek(&letters) >= 0x3000) return ll_fold_peek(&letters) >= 0x4E00;
  int length = 0, own = 0;
  for (uint32_t letter; (letter = ll_fold_take(&letters)); length++)
    own += format->letters && ll_is_one_of(letter, format->letters);
  return length > 2 ? own < length : length == 2 && own == 0;
}

bool ll_is_cross(const ll_format *format, const ll_token *token) {
  return format->sizes && (token->kind == LL_TIMES || token->kind == '*' || ll_word_in(token, "x by"));
}

// Whether the number goes on as a date or a time does.
static bool is_joined(ll_span after) {
  return ll_is_one_of(ll_fold_take(&after), ":/-") && ll_is_digit(ll_fold_take(&after));
}

ll_span ll_find_formula(const ll_format *format, ll_span text) {
  const char *start = NULL;
  bool variable = false, equals = false;
  for (ll_scanner scanner = ll_scan(text); format->variables; ll_advance(&scanner)) {
    const bool is_variable = ll_at_word(&scanner, format->variables) && scanner.previous.kind != '.';
    if (is_variable || ll_at(&scanner, start ? "0r+-*/^()=" : "0")) {
      if (!start) start = scanner.token.text.at;
      variable |= is_variable;
      equals |= ll_at(&scanner, "=");
      continue;
    }
    if (variable && equals && ll_is_one_of(scanner.previous.kind, "0ar)")) return ll_since(&scanner, start);
    if (scanner.token.kind == LL_END) break;
    start = NULL;
    variable = equals = false;
  }
  return (ll_span){0};
}

ll_span ll_find_row(const ll_format *format, ll_span text, int least) {
  const char *start = NULL;
  int numbers = 0;
  bool joined = false;
  for (ll_scanner scanner = ll_scan(text); scanner.token.kind != LL_END; ll_advance(&scanner)) {
    const ll_token token = scanner.token;
    const ll_span after = {token.text.end, text.end};
    if (token.kind == LL_NUMBER) {
      const bool was_joined = joined;
      joined = is_joined(after);
      if (was_joined || joined || (ll_in_name(&scanner) && !ll_is_cross(format, &scanner.previous))) numbers = 0;
      else if (numbers++ == 0) start = token.text.at;
      if (numbers == least) return (ll_span){start, token.text.end};
    } else if (ll_at(&scanner, "+-") ? ll_fold_peek(&after) == ' '
                                     : !ll_at(&scanner, ",;|") && !ll_is_cross(format, &token)) {
      numbers = 0;
    }
  }
  return ll_find_formula(format, text);
}

static bool is_legend(ll_span line, const char *legend) {
  for (uint32_t character; legend && (character = ll_fold_take(&line));)
    if (!ll_is_one_of(character, " \t\"$") && character != (uint8_t)*legend++) return false;
  return legend && !*legend;
}

bool ll_is_title(const ll_format *format, ll_span line) {
  ll_scanner scanner = ll_scan(line);
  // Excel's `sep=;`
  if (is_legend(line, format->legend) || (ll_at_word(&scanner, "sep") && ll_next_is(&scanner, "="))) return true;
  ll_accept_all(&scanner, ",;|=-*^[<");
  const bool loops = ll_at_word(&scanner, "for while") && ll_span_has(line, '(') && line.end[-1] == ':';
  const bool known = ll_is_heading_word(format, &scanner.token), starts_as_row = ll_at(&scanner, "0+");
  bool labelled = false;
  int words = 0, variables = 0, chunks = 0, numerals = 0, numbers = 0, last_numbers = 0;
  while (scanner.token.kind != LL_END) {
    // A chunk runs to the next space or separator, so a date or a time is not a number.
    int length = 0;
    const bool minus = ll_accept(&scanner, "-") && !scanner.token.spaced;
    bool numeric = ll_at(&scanner, "0");
    if (numeric && !known && (minus || ll_column_named(format, &scanner.previous) >= 0)) return false;
    for (; scanner.token.kind != LL_END && !ll_at(&scanner, ",;|") && scanner.token.kind != LL_TIMES; length++) {
      if (length > 0 && scanner.token.spaced) break;
      if (ll_at(&scanner, "=<>+") && ll_next_is(&scanner, "0a-(")) return false;
      if (ll_at(&scanner, "0") && ++numerals > 1 && starts_as_row) return false;
      // Under a title that speaks of another thing, a lone number may be that thing.
      if (!format->batch && ll_at_word(&scanner, format->others)) return false;
      labelled |= ll_at(&scanner, ":") || scanner.token.kind == LL_PROMPT;
      words += ll_is_prose(format, &scanner.token);
      variables += ll_at_word(&scanner, format->variables);
      ll_advance(&scanner);
    }
    if (length == 0) {
      ll_advance(&scanner);
      continue;
    }
    numeric &= length == 1;
    numbers += numeric;
    last_numbers = numeric ? last_numbers + 1 : 0;
    chunks++;
  }
  if (loops || words <= starts_as_row || last_numbers >= 2 || (variables > 0 && words < 3)) return false;
  // One number alone is adjacent to nothing: where it could be the whole input, only a heading word explains it.
  if (ll_find_row(format, line, LL_MAX(format->width, 2)).at) return false;
  if (!format->batch) return numerals == 0 || (!labelled && (numbers == 0 || known));
  return known || chunks != format->width || numbers != format->width - 1; // else a row with one slip
}
