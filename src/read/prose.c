#include "read/prose.h"

#include "read/words.h"

typedef struct survey {
  const char *list_end;
  int statements;          // how many lines look like code
  ll_span first, numbered; // the first sentence, and the first one near the list that holds a number
} survey;

static void survey_lines(const ll_format *format, ll_span text, bool is_before, survey *found) {
  bool is_near = true; // the line is in the list's own paragraph
  // A line may have one spare word, as a label or a keyword, unless it follows a list that has no code before it.
  for (int spare = is_before; text.at < text.end; spare = is_before || found->statements > 0) {
    const bool follows = text.at != found->list_end;
    ll_span line = ll_take_line(&text);
    if (line.at == line.end && follows) {
      is_near = is_before;
      if (is_before) found->numbered.at = NULL;
    }
    ll_scanner scanner = ll_scan(line);
    bool is_code = false;
    if (ll_at_word(&scanner, "import from package return for")) spare += 3; // as in `import numpy as np`
    line.at = scanner.token.text.at;
    for (; scanner.token.kind != LL_END; ll_advance(&scanner)) {
      const ll_token token = scanner.token;
      const bool joined = !token.spaced && ll_fold_peek(&scanner.previous.text) - '!' < 0x80;
      // After the list, an `=` shows code only if there was code before it, since a sentence may have one too.
      is_code |= ll_at(&scanner, is_before || found->statements > 0 ? "={}" : "{}") ||
                 (joined && (ll_at(&scanner, "([<;") || ll_at_method(&scanner)));
      spare -= ll_is_prose(format, &token) && !ll_is_heading_word(format, &token) &&
               ll_column_named(format, &token) == LL_UNNAMED;
    }
    found->statements += is_code;
    if (is_code || spare >= 0 || (found->statements > 0 && line.end[-1] == ':')) continue;
    if (!found->first.at) found->first = line;
    if (is_near && !found->numbered.at && ll_find_row(format, line, 1).at && !(is_before && ll_is_title(format, line)))
      found->numbered = line;
  }
}

void ll_check_prose(ll_ledger *ledger, ll_span list) {
  survey found = {.list_end = list.end};
  survey_lines(ledger->format, (ll_span){ledger->input.at, list.at}, true, &found);
  survey_lines(ledger->format, (ll_span){list.end, ledger->input.end}, false, &found);
  // Within a longer program the sentence may be a docstring, or code of another kind.
  if (found.numbered.at && found.statements <= 2) ll_refuse_text(ledger, LL_UNREAD_WORDS, &found.numbered);
  else if (found.first.at) ll_note(ledger, LL_UNREAD_WORDS, &found.first);
}
