#include "read/calls.h"

static bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }

static bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }

// Removes the next word of a name such as `to_JSONArray2`, whose words are to, JSON and Array. At the end of the name,
// the word's kind is LL_END.
static ll_token take_word(ll_span *name) {
  while (name->at < name->end && (*name->at == '_' || ll_is_digit((uint8_t)*name->at))) name->at++;
  if (name->at == name->end) return (ll_token){LL_END, .text = *name};
  const char *start = name->at++;
  for (const char *at; (at = name->at) < name->end; name->at++) {
    const bool in_capitals = is_upper(at[-1]) && is_upper(*at) && !(at + 1 < name->end && is_lower(at[1]));
    if (!is_lower(*at) && !in_capitals) break;
  }
  return (ll_token){LL_WORD, .text = {start, name->at}};
}

// Every word must fit, since `reverse_list` makes more than a list.
bool ll_makes_list(const ll_token *name, bool of_link) {
  static const char lists[] = "array asarray arrayof list listof aslist mutablelistof arraylistof seq tuple of from "
                              "vec vector rbind mat matrix tensor stack dataframe copy deepcopy freeze";
  static const char more[] =
      "to as new mutable int integer long float double asmatrix data frame series dict c deque constant "
      "deep structured clone move stream parse loads eval literal";
  if (ll_word_in(name, lists)) return true;
  ll_span rest = name->text;
  ll_token word;
  do word = take_word(&rest);
  while (ll_word_in(&word, lists) || ll_word_in(&word, more));
  return !of_link && word.kind == LL_END;
}

// A name's first real word says what it does, as in `make_stars` but not `flip_stars`. A keyword such as `for` stands
// before a bracket as a function does.
bool ll_uses_rows(const ll_token *name) {
  static const char uses[] =
      "answer main run count star stars points intersections plot draw print println printf "
      "pprint repr log table disp show write string str stringify dumps test tests assert expect "
      "check parametrize";
  ll_span rest = name->text;
  bool leads = true;
  for (ll_token word; (word = take_word(&rest)).kind != LL_END; leads &= ll_word_in(&word, "my get make find deep to"))
    if (ll_word_in(&word, "solution solve sol") || (leads && ll_word_in(&word, uses))) return true;
  return ll_word_in(name, "len length size sizeof enumerate combinations permutations for foreach while if in return");
}

bool ll_function_changes(const ll_token *name) {
  return ll_word_in(name, "transpose zip map filter reversed sorted set unique flip fliplr flipud rot negative abs "
                          "delete remove vstack hstack column_stack cbind concat concatenate repeat tile reshape "
                          "range slice sort shuffle reverse swap fill");
}

// Any method may change its object, so this lists the harmless ones.
bool ll_method_changes(const ll_token *name) {
  return !ll_word_in(name,
                     "tolist toarray tointarray tolongarray totypedarray tomutablelist to_vec astype into copy clone "
                     "indices foreach each length size count len shape get");
}

ll_token ll_take_name(ll_scanner *scanner) {
  const char *start = scanner->token.text.at;
  do ll_advance(scanner);
  while (ll_at(scanner, "a0") && !scanner->token.spaced);
  return (ll_token){LL_WORD, .text = ll_since(scanner, start)};
}

void ll_doubt_calls(ll_ledger *ledger, ll_span code) {
  if (!ll_span_has(code, '(')) return;
  for (ll_scanner scanner = ll_scan(code); scanner.token.kind != LL_END;) {
    if (!ll_at(&scanner, "a")) {
      ll_advance(&scanner);
      continue;
    }
    const ll_token name = ll_take_name(&scanner), verb = take_word(&(ll_span){name.text.at, name.text.end});
    // In a Korean sentence, a bracket follows its word with no space.
    const bool is_call = ll_at(&scanner, "(") && !scanner.token.spaced && (uint8_t)name.text.end[-1] < 0x80;
    if (is_call && !ll_makes_list(&name, false) && !ll_uses_rows(&name) &&
        !ll_word_in(&verb, "add append push emplace insert line row grid"))
      ll_doubt(ledger, LL_MAKES_ROWS, LL_IS_UNKNOWN_CALL, &name.text);
  }
}
