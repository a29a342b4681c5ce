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

bool ll_stem_in(const ll_token *word, const char *words) {
  enum { SYLLABLE = 3, LONGEST = 10 * SYLLABLE }; // in bytes of UTF-8
  if (word->kind != LL_WORD || ll_span_length(word->text) > LONGEST) return false;
  ll_token stem = *word;
  if (stem.text.end[-1] == 's' && ll_span_length(stem.text) > 2 && !ll_word_in(&stem, words)) stem.text.end--;
  while (!ll_word_in(&stem, words)) {
    // A stem of one syllable would match too many words.
    const size_t length = ll_span_length(stem.text);
    if (length <= SYLLABLE || length == 2 * (size_t)SYLLABLE || (uint8_t)stem.text.end[-SYLLABLE] < 0xEA) return false;
    stem.text.end -= SYLLABLE;
  }
  return true;
}

static const char heading_words[] = "example sample test case input table sheet problem week boj "
                                    "예제 입출력 테스트 케이스 입력 예시 반례 문제 표 백준";

bool ll_is_heading_word(const ll_format *format, const ll_token *word) {
  return ll_word_in(word, heading_words) || ll_word_in(word, format->titles);
}

bool ll_is_known_heading(const ll_format *format, ll_span line) {
  for (ll_scanner scanner = ll_scan(line); scanner.token.kind != LL_END; ll_advance(&scanner)) {
    const ll_token *word = &scanner.token;
    if (word->kind == LL_WORD && !ll_stem_in(word, heading_words) && !ll_word_in(word, format->titles) &&
        !ll_stem_in(word, format->nouns) &&
        !ll_word_in(word, "my the hidden data copy code text plaintext python java cpp bash stdin 내 데이터 복사 코드"))
      return false;
  }
  return true;
}

bool ll_is_total(const ll_token *word) {
  return ll_word_in(word, "total totals subtotal grand sum average avg mean 합 합계 총계 총합 소계 계 평균");
}

bool ll_stands_for_number(const ll_token *word) {
  ll_span letters = word->text;
  if (ll_word_in(word, "nan na inf null none undefined")) return true;
  while (ll_starts_with(&letters, "loi")) ll_fold_take(&letters);
  return word->kind == LL_WORD && !ll_fold_peek(&letters);
}

// A word is prose if it starts with a Hangul syllable, has two letters of which neither belongs in a row, or has more
// letters of which at least one does not.
bool ll_is_prose(const ll_format *format, const ll_token *word) {
  ll_span letters = word->text;
  if (word->kind != LL_WORD || ll_stands_for_number(word)) return false;
  if (ll_fold_peek(&letters) >= 0x3000) return ll_fold_peek(&letters) >= 0x4E00;
  int length = 0, own = 0;
  for (uint32_t letter; (letter = ll_fold_take(&letters)); length++)
    own += format->letters && ll_is_one_of(letter, format->letters);
  return length > 2 ? own < length : length == 2 && own == 0;
}

bool ll_is_cross(const ll_format *format, const ll_token *token) {
  return format->sizes && (token->kind == LL_TIMES || token->kind == '*' || ll_word_in(token, "x by"));
}

// Whether the number before this text goes on as a date or a time does.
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

ll_span ll_find_phrase(ll_span text, const char *phrases) {
  for (ll_span list = ll_span_of(phrases ? phrases : ""); list.at < list.end;) {
    const ll_span phrase = ll_span_cut(&list, ' ');
    for (ll_span from = text; from.at < from.end; ll_fold_take(&from)) {
      ll_span rest = from, wanted = phrase;
      while (wanted.at < wanted.end && ll_fold_take(&rest) == ll_span_take(&wanted)) {
        if (wanted.at == wanted.end) return (ll_span){from.at, rest.at};
        while (ll_starts_with(&rest, " \t\"$*")) ll_fold_take(&rest);
      }
    }
  }
  return (ll_span){0};
}

bool ll_is_date(const ll_format *format, ll_span line) {
  int parts[3] = {0};
  uint32_t marks[3] = {0};
  for (int i = 0; i < 3; i++) {
    while (ll_starts_with(&line, " \t")) ll_fold_take(&line);
    while (parts[i] < 10000 && ll_is_digit(ll_fold_peek(&line)))
      parts[i] = parts[i] * 10 + (int)(ll_fold_take(&line) - '0');
    marks[i] = ll_fold_take(&line);
  }
  const int year = LL_MAX(parts[0], parts[2]), other = LL_MIN(parts[0], parts[2]);
  const bool is_korean = marks[0] == U'년' && marks[1] == U'월';
  return (is_korean || (ll_is_one_of(marks[0], "./-") && marks[1] == marks[0])) && year >= 1900 && year < 2100 &&
         LL_MIN(other, parts[1]) >= 1 && LL_MIN(other, parts[1]) <= 12 && LL_MAX(other, parts[1]) <= 31 &&
         !ll_find_row(format, line, 1).at && !ll_is_one_of(marks[2], "xy=+-*/,;");
}

bool ll_is_title(const ll_format *format, ll_span line) {
  ll_scanner scanner = ll_scan(line);
  if (ll_at_word(&scanner, "sep") && ll_next_is(&scanner, "=")) return true; // Excel's `sep=;`
  const ll_span caption = ll_find_phrase(line, format->captions);
  if (caption.at) {
    const ll_span after = {caption.end, line.end};
    return !ll_find_row(format, (ll_span){line.at, caption.at}, 2).at && !ll_find_row(format, after, format->width).at;
  }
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
  if (ll_find_row(format, line, LL_MAX(format->width, 2)).at) return false;
  // Where one number is the whole input, a title may hold a number only if it starts with a heading word.
  if (!format->batch) return numerals == 0 || (!labelled && (numbers == 0 || known));
  return known || chunks != format->width || numbers != format->width - 1; // otherwise it is a row with one typo
}
