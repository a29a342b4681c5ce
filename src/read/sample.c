#include "read/sample.h"

#include "read/scan_fast.h"
#include "read/words.h"

typedef enum heading { NONE, PLAIN, INPUT, OUTPUT, CONSOLE } heading;

// Reads a heading such as `예제 출력 1 복사`, `### Sample Input`, `Output:` or `기댓값 〉`, and leaves the scanner
// after it.
static heading read_heading(const ll_format *format, ll_span line, ll_scanner *scanner) {
  const bool hashed = line.at < line.end && *line.at == '#';
  while (line.at < line.end && *line.at == '#') line.at++;
  *scanner = ll_scan(line);
  ll_accept_all(scanner, "-*>[<");
  heading kind = NONE;
  bool known = !hashed; // `# output` is a program's comment
  for (; ll_at(scanner, kind ? "a0" : "a"); ll_advance(scanner)) {
    const ll_token word = scanner->token;
    if (ll_word_in(&word, "input parameters stdin 입력 입력값")) {
      kind = LL_MAX(kind, INPUT);
    } else if (ll_word_in(&word, "output result return expected answer stdout 출력 기댓값 결과 정답 답")) {
      kind = OUTPUT;
    } else if (ll_is_heading_word(format, &word) || ll_word_in(&word, "copy 복사 실행")) {
      kind = LL_MAX(kind, PLAIN);
      known = true;
    } else if (word.kind != LL_NUMBER || scanner->previous.kind == LL_NUMBER) {
      return NONE;
    }
  }
  ll_accept(scanner, "]>");
  const bool prompt = scanner->token.kind == LL_PROMPT;
  if (!known || (!prompt && scanner->token.kind != LL_END && !ll_at(scanner, ":"))) return NONE;
  ll_advance(scanner);
  return prompt && kind != INPUT ? CONSOLE : kind;
}

// Whether the line starts the explanation of a sample, as `Explanation: …` and `입출력 예 설명` do.
static bool is_explanation(ll_span line) {
  while (ll_starts_with(&line, "#*->[ ")) ll_fold_take(&line);
  ll_scanner scanner = ll_scan(line);
  while (ll_at(&scanner, "0") || ll_at_word(&scanner, "sample example 입출력 예 예제")) ll_advance(&scanner);
  return ll_at_word(&scanner, "explanation note hint 설명 해설 힌트") && !ll_next_is(&scanner, "=(.[");
}

ll_sample ll_split_sample(const ll_format *format, ll_span text) {
  ll_sample sample = {.output = text.end};
  const char *explanation = text.end;
  const char *last = ll_end_of_words(text);
  bool data = false, printed = false;
  for (ll_span line = {text.at, text.at}; line.at < last; line.at = line.end + (line.end < text.end)) {
    for (line.end = line.at; line.end < text.end && *line.end != '\n' && *line.end != '\r';) line.end++;
    ll_scanner rest;
    const heading kind = read_heading(format, line, &rest);
    if (sample.output < text.end && kind == INPUT) {
      sample.second = rest.token.kind == LL_END ? line : (ll_span){rest.token.text.at, line.end};
      break;
    }
    if (sample.output < text.end && is_explanation(line)) explanation = LL_MIN(explanation, line.at);
    if (sample.output == text.end && data && kind >= OUTPUT) {
      sample.output = line.at;
      printed = kind == CONSOLE;
    }
    for (const char *at = kind ? rest.token.text.at : line.at; !data && at < line.end; at++)
      data = ll_is_digit(ll_fold_peek(&(ll_span){at, line.end}));
  }
  // An output with the signs of code may be the rest of a program that has a word such as `result` on a line of its
  // own. A console and an explanation may hold anything.
  const ll_span output = {sample.output, LL_MIN(explanation, sample.second.at ? sample.second.at : text.end)};
  if (!printed && (ll_span_has(output, '=') || ll_span_has(output, '(') || ll_span_has(output, '/')))
    return (ll_sample){.output = text.end};
  return sample;
}
