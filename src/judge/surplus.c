#include "judge/surplus.h"

#include "judge/rows.h"
#include "read/fold.h"

// Whether the answer could hold this character, where it can be seen.
static bool is_own(uint32_t character, const ll_alphabet *alphabet) {
  if (!alphabet) return character >= '0' && character <= '9';
  return character != ' ' && (character == alphabet->star || character == alphabet->blank);
}

static bool has_own(ll_span text, const ll_alphabet *alphabet) {
  while (!ll_is_empty(text))
    if (is_own(ll_span_take(&text), alphabet)) return true;
  return false;
}

static bool has_foreign(ll_span text, const ll_alphabet *alphabet) {
  while (!ll_is_empty(text)) {
    const uint32_t character = ll_span_take(&text);
    if (character > ' ' && !is_own(character, alphabet)) return true;
  }
  return false;
}

static void note(ll_surplus *first, int64_t line, ll_span text) {
  if (!first->line && !ll_is_empty(text)) *first = (ll_surplus){line, text};
}

// Looks for the answer's rows in order, with other lines among them. Extra rows of a picture do not count as other
// lines: they make it a wrong picture.
static ll_surplus among_lines(ll_span answer, ll_span output, const ll_alphabet *alphabet) {
  ll_surplus first = {0};
  for (int64_t line = 1; !ll_is_empty(output); line++) {
    const ll_span row = ll_take_row(&output);
    ll_span rest = answer;
    if (!ll_is_empty(rest) && ll_span_equals(ll_take_row(&rest), row)) answer = rest;
    else if (alphabet && !ll_is_empty(row) && !has_foreign(row, alphabet)) return (ll_surplus){0};
    else note(&first, line, row);
  }
  return ll_is_empty(answer) ? first : (ll_surplus){0};
}

// Returns the text before `right` at the end of a row, or NULL. That text must be a label, and not more of the row or
// number.
static ll_span label_before(ll_span right, ll_span row, const ll_alphabet *alphabet) {
  const size_t length = ll_span_length(right);
  if (ll_span_length(row) < length || !ll_span_equals(right, (ll_span){row.end - length, row.end})) return (ll_span){0};
  const ll_span label = {row.at, row.end - length};
  if (ll_is_empty(label)) return label;
  const bool apart = alphabet ? !has_own(label, alphabet) : ll_is_one_of((uint8_t)label.end[-1], " \t:=>");
  return apart && has_foreign(label, alphabet) ? label : (ll_span){0};
}

// Looks for each row of the answer at the end of a line. No other line may look like part of an answer.
static ll_surplus after_labels(ll_span answer, ll_span output, const ll_alphabet *alphabet) {
  ll_surplus first = {0};
  for (int64_t line = 1; !ll_is_empty(output); line++) {
    ll_span other = ll_take_row(&output);
    if (has_own(other, alphabet)) {
      other = ll_is_empty(answer) ? (ll_span){0} : label_before(ll_take_row(&answer), other, alphabet);
      if (!other.at) return (ll_surplus){0};
    }
    note(&first, line, other);
  }
  return ll_is_empty(answer) ? first : (ll_surplus){0};
}

ll_surplus ll_find_surplus(ll_span answer, ll_span output, const ll_alphabet *alphabet) {
  if (ll_is_empty(answer)) return (ll_surplus){0};
  const ll_surplus found = among_lines(answer, output, alphabet);
  return found.line ? found : after_labels(answer, output, alphabet);
}
