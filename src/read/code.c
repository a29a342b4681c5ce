#include "read/code.h"

#include "base/limits.h"
#include "read/calls.h"

enum { MOST_NAMES = 16 };

// What is known about one pair of brackets, or about the statement outside them all.
typedef struct level {
  uint32_t opener;
  ll_token callee;     // the token before the opener
  bool spaced;         // a space stands between the two
  ll_span sign;        // an operator in the expression so far
  ll_span loop;        // the `for` of a comprehension
  ll_span names[2];    // the names that this expression is given, before a `:` and before a `=`
  bool holds;          // the list is inside
  bool holds_rows;     // what is inside is more than one cell of the list
  bool defines;        // this is the head of a function
  bool several;        // there is more than one item inside
  bool passes_by_name; // the list is inside by its name, so a call could change it
  bool is_used;        // the statement does something with the value of what follows
  bool unpacks;        // the name is the last of several, as in `a, b, c = row`
} level;

typedef struct flow {
  ll_scanner scanner;
  level levels[LL_MAX_NESTING + 1], *top;
  ll_span names[MOST_NAMES]; // the names that stand for the list
  int count;
  unsigned cells; // a bit for each of the names that a loop gives to one cell
  bool of_link;
  ll_span last_name;
  bool after_comma; // the last name stands after a comma
  bool after_type;  // the last name stands after a type such as `vector<int>`
  int indent;       // that of this line
  int hidden_below; // the indent of a function in which another variable hides the list's name, or -1
  bool unpacked;    // one of the names may stand for a single cell
  bool left_block;  // a block has ended since the list, so a declaration makes another variable
} flow;

static void refuse(flow *f, ll_span text) {
  if (text.at) ll_fail_at(&f->scanner, LL_MAKES_ROWS, &text);
}

// Refuses code that is not known to leave the rows alone, unless it is in a link.
static void doubt(flow *f, ll_span text, const char *reason) {
  if (!f->of_link) ll_fail_with(&f->scanner, &(ll_input_error){LL_MAKES_ROWS, text, .reason = reason});
}

// Returns the bit of one of the names that stand for the list, or 0 for any other name.
static unsigned bit_of(const flow *f, ll_span name) {
  for (int i = 0; i < f->count; i++)
    if (ll_span_equals(name, f->names[i])) return 1U << i;
  return 0;
}

static bool at_call(const ll_scanner *scanner) {
  ll_scanner ahead = *scanner;
  ll_advance(&ahead);
  return ll_at_method(scanner) && ll_peek(&ahead).kind == '(';
}

static bool at_operator(const ll_scanner *scanner) {
  return ll_at(scanner, "+*/^%") || (ll_at(scanner, "@") && ll_next_is_spaced(scanner)) ||
         (ll_at(scanner, "-") && !ll_next_is(scanner, ">"));
}

// Consumes the brackets of a call, with all that they hold.
static void skip_arguments(ll_scanner *scanner) {
  int depth = 0;
  do {
    depth += ll_at(scanner, LL_OPENERS) - ll_at(scanner, LL_CLOSERS);
    ll_advance(scanner);
  } while (depth > 0 && scanner->token.kind != LL_END);
}

// A callback may change the row that it is given, but not one that it takes apart, as `([m, n]) => …` does.
static void check_callback(flow *f, ll_scanner method) {
  const ll_span name = method.token.text;
  ll_advance(&method);
  ll_accept_all(&method, "(");
  if (!ll_at(&method, "[")) doubt(f, name, LL_IS_UNKNOWN_CALL);
}

// Refuses what is done to the list that ends here. Returns true if the expression is still the whole list.
static bool check_suffix(flow *f, bool is_name) {
  ll_scanner ahead = f->scanner;
  const char *start = ahead.previous.text.at;
  int depth = 0; // how many indexes have been applied
  for (;;) {
    ll_scanner next = ahead;
    ll_accept_all(&next, "\n");
    if (ll_at_method(&next) || ll_at(&next, "+") || (next.token.kind == LL_DOTS && !is_name))
      ahead = next; // the expression goes on, on another line
    if (ll_at_method(&ahead)) {
      ll_advance(&ahead);
      if (ll_method_changes(&ahead.token)) refuse(f, (ll_span){start, ahead.token.text.end});
      if (ll_at_word(&ahead, "foreach each")) check_callback(f, ahead);
      if (ll_at_word(&ahead, f->of_link ? "get foreach each" : "foreach each")) return false;
      depth += ll_at_word(&ahead, "get") + 2 * ll_at_word(&ahead, "length size count len shape indices");
      ll_advance(&ahead);
      if (ll_at(&ahead, "(") && f->of_link && !ll_next_is(&ahead, ")")) return depth == 0;
      if (ll_at(&ahead, "(")) skip_arguments(&ahead);
    } else if (ll_at(&ahead, "[") && !ahead.token.spaced) {
      // An index after a name only looks at a cell, but a slice makes other rows.
      do ll_advance(&ahead);
      while (ahead.token.kind != LL_END && !ll_at(&ahead, "[]:\n") && ahead.token.kind != LL_DOTS);
      if (!is_name || !ll_accept(&ahead, "]")) refuse(f, (ll_span){start, ahead.token.text.end});
      depth++;
    } else {
      break;
    }
    if (f->scanner.error.code) return false;
  }
  const ll_token token = ahead.token;
  if (ll_at(&ahead, "|") && ll_next_is(&ahead, ">")) doubt(f, token.text, NULL); // a pipe into a function
  const bool operates = at_operator(&ahead) || (ll_at(&ahead, "<") && ll_next_is(&ahead, "<"));
  if (operates) ll_advance(&ahead);
  const bool doubled = ll_is_one_of(token.kind, "+-") && ahead.token.kind == token.kind && !ahead.token.spaced;
  const bool assigns = ll_accept(&ahead, "=") && !ll_at(&ahead, "=>");
  if (token.kind == LL_DOTS && !token.quoted) ll_fail_because(&f->scanner, LL_IS_SHORTENED, &token.text);
  const bool regroups = depth == 1 && f->top->opener == '[' && !ll_is_one_of(f->top->callee.kind, "a0])");
  if ((operates && depth == 0) || regroups || doubled || (assigns && is_name))
    refuse(f, (ll_span){start, ahead.previous.text.end});
  return depth == 0;
}

// Follows the list outward from here, where the list itself, or a name or a call that stands for it, has just ended.
static void follow_outward(flow *f, bool is_name) {
  level *top = f->top;
  if (!check_suffix(f, is_name)) return;
  refuse(f, top->sign);
  top->holds = true;
  top->holds_rows |= !is_name || !(f->cells & bit_of(f, f->last_name));
  top->passes_by_name |= is_name && !f->unpacked;
  for (int i = 0; i < 2 && !(is_name && top->unpacks); i++) {
    if (!top->names[i].at || bit_of(f, top->names[i])) continue;
    f->cells |= (unsigned)(i == 0 && top->unpacks) << f->count;
    if (f->count == MOST_NAMES) refuse(f, top->names[i]);
    else f->names[f->count++] = top->names[i];
    f->unpacked |= top->unpacks;
  }
}

// Whether the brackets only make a list of what they hold. Any other call gives back something else.
static bool wraps(const flow *f, uint32_t opener, const ll_token *callee) {
  return opener != '(' || callee->kind != LL_WORD || ll_makes_list(callee, f->of_link);
}

// A link refuses an unknown call only if its result is dropped, since it is then made for its effect on the list.
static bool may_change(const flow *f, const level *call) {
  const level *top = f->top;
  if (!call->passes_by_name || !call->several || top->is_used || top->names[1].at || ll_is_one_of(top->opener, "([") ||
      !(f->scanner.token.kind == LL_END || ll_at(&f->scanner, ";\n}")))
    return false;
  const ll_span name = call->callee.text;
  for (ll_token part = call->callee; part.text.at < name.end; part.text.at++)
    for (part.text.end = part.text.at; part.text.end < name.end && ll_span_length(part.text) < sizeof "assert";) {
      part.text.end++;
      if (ll_word_in(&part, "sol print log assert test check")) return false;
    }
  return true;
}

// Whether brackets that have just closed gave the rows to a function that may change them. Mathematica calls with
// square brackets. Outside code, a bracket after a space or a Korean word is a sentence's.
static bool is_unknown_call(const flow *f, const level *call) {
  const ll_token *name = &call->callee;
  if (!call->holds_rows || call->opener == '{' || (call->opener == '[' && call->spaced)) return false;
  if (name->kind != LL_WORD) return name->kind == ')' && !call->spaced;
  const bool in_code = f->top->opener == '(' || f->top->names[1].at;
  if (!in_code && (call->spaced || (uint8_t)*name->text.at >= 0x80)) return false;
  // With a second argument, these may join, map or transpose the rows.
  if (call->several && ll_word_in(name, "from stack rbind")) return true;
  return !ll_makes_list(name, false) && !ll_uses_rows(name);
}

static void close_level(flow *f) {
  const level closed = *f->top--;
  ll_advance(&f->scanner);
  f->left_block |= f->count > 0 && closed.opener == '{' && !closed.holds;
  if (!closed.holds) return;
  const bool kept = wraps(f, closed.opener, &closed.callee), unknown = is_unknown_call(f, &closed);
  if (ll_function_changes(&closed.callee) || (closed.several && ll_word_in(&closed.callee, "append insert")) ||
      (f->of_link && unknown && !kept && may_change(f, &closed)))
    refuse(f, closed.callee.text);
  refuse(f, closed.loop);
  if (unknown) doubt(f, closed.callee.text, LL_IS_UNKNOWN_CALL);
  if (kept) follow_outward(f, false);
}

static void give_name(flow *f, int which) {
  f->top->names[which] = f->last_name;
  f->top->unpacks = f->after_comma;
}

// Whether the text after a name is only closing angle brackets, and so no operator such as `->` or `x > `.
static bool ends_type(const char *at, const char *end) {
  if (*at != '>') return false;
  while (at < end && (*at == '>' || *at == ' ')) at++;
  return at == end;
}

static void read_word(flow *f) {
  ll_scanner *scanner = &f->scanner;
  const ll_token word = scanner->token, before = scanner->previous;
  level *top = f->top;
  if (ll_word_in(&word, "for") && top->opener != '{' && top > f->levels) top->loop = word.text;
  top->is_used |= ll_word_in(&word, "return assert");
  top->defines |= ll_word_in(&word, "def function fun func fn");
  if (ll_word_in(&word, "in of") && before.kind != '.') give_name(f, 0); // a loop's name for each row
  f->after_comma = before.kind == ',';
  f->after_type = before.kind == '>' && f->last_name.at && ends_type(f->last_name.end, before.text.end);
  scanner->previous = ll_take_name(scanner);
  f->last_name = scanner->previous.text;
  // A spreadsheet quotes a line of code that has a comma in it.
  const bool in_string = word.quoted && !ll_at(scanner, "[]") && !at_call(scanner);
  if (f->hidden_below >= 0 || in_string || !bit_of(f, f->last_name)) return;
  if (top->opener == '(' && ll_at(scanner, ",):") && (top[-1].defines || ll_is_one_of(before.kind, "]>^")))
    f->hidden_below = f->indent;
  else if (f->left_block && ll_at(scanner, "=") && ll_is_one_of(before.kind, "]>a")) f->hidden_below = f->indent - 1;
  else if (ll_word_in(&before, "del delete")) refuse(f, ll_since(scanner, before.text.at));
  else if (top->opener != '(' || !ll_at(scanner, "=")) follow_outward(f, true); // otherwise it is a keyword argument
}

static void read_sign(flow *f) {
  ll_scanner *scanner = &f->scanner;
  const ll_token token = scanner->token, before = scanner->previous;
  level *top = f->top;
  const bool ends = ll_at(scanner, ";") ||
                    (ll_at(scanner, "\n") && !ll_is_one_of(top->opener, "([") && !ll_is_one_of(before.kind, "=+\\"));
  const bool operates = at_operator(scanner) || (token.kind == LL_DOTS && !token.quoted);
  ll_advance(scanner);
  if (ends) *top = (level){.opener = top->opener, .callee = top->callee, .spaced = top->spaced};
  top->several |= token.kind == ',';
  top->is_used |= token.kind == '<';
  if (token.kind == ',') top->sign = top->names[0] = top->names[1] = (ll_span){0};
  if (token.kind == ':' || token.kind == '=') {
    give_name(f, token.kind == '=');
    if (top->sign.end != token.text.at) top->sign = (ll_span){0}; // the plus of += is kept
  }
  // A bullet or a dash in a sentence is no operator.
  const bool is_dash = token.kind == '-' && scanner->token.spaced && !ll_at(scanner, "a");
  const bool starts_line = before.kind == '\n' || before.kind == LL_END;
  if (operates && !is_dash && !(starts_line && scanner->token.spaced && token.kind != '+')) top->sign = token.text;
  if (token.kind != '\n' || ll_at(scanner, "\n{")) return;
  f->indent = (int)(scanner->token.text.at - token.text.end);
  if (f->indent <= f->hidden_below) f->hidden_below = -1;
}

ll_input_error ll_find_change(ll_span code, ll_span list, bool of_link) {
  flow f = {.scanner = ll_scan(code), .of_link = of_link, .hidden_below = -1};
  ll_scanner *scanner = &f.scanner;
  f.top = f.levels;
  while (scanner->token.kind != LL_END) {
    if (scanner->token.text.at == list.at) {
      // The rows may be a call's own arguments.
      if (ll_function_changes(&scanner->previous) ||
          !(scanner->token.spaced || wraps(&f, scanner->token.kind, &scanner->previous)))
        refuse(&f, scanner->previous.text);
      // Some languages call without brackets, as in `line = negate [[…]]`.
      const level call = {'(', scanner->previous, .holds_rows = *list.at == '[' && f.top->names[1].at};
      if (is_unknown_call(&f, &call)) doubt(&f, call.callee.text, LL_IS_UNKNOWN_CALL);
      if (scanner->previous.kind == LL_WORD && *list.at == '{' && !f.top->names[1].at) give_name(&f, 1);
      scanner->token.text.end = list.end;
      ll_advance(scanner);
      scanner->previous.text.at = list.end;
      // In MATLAB, a quote after the list transposes it.
      if (list.end < code.end && *list.end == '\'' && !ll_span_has((ll_span){code.at, list.at}, '\''))
        refuse(&f, (ll_span){list.end, list.end + 1});
      // No language subtracts from a bare list or divides it: such a sign is a sentence's.
      if (ll_at(scanner, "-/") && scanner->token.spaced) ll_advance(scanner);
      else follow_outward(&f, false);
    } else if (ll_at(scanner, LL_OPENERS) && f.top < f.levels + LL_MAX_NESTING) {
      *++f.top = (level){.opener = scanner->token.kind, .callee = scanner->previous, .spaced = scanner->token.spaced};
      ll_advance(scanner);
      // In C++, `vector<Row> line({…})` declares `line` and does not call it.
      if (!of_link && f.after_type && scanner->token.text.at == list.at && *list.at == '{' && f.top->opener == '(') {
        f.top[-1].names[1] = f.last_name;
        f.top->callee = (ll_token){.kind = '='};
      }
      // The size in `line[N][3]` is not the name.
      if (f.top->opener == '[' && ll_at(scanner, "a") && ll_next_is(scanner, "]") && !scanner->token.quoted)
        ll_advance(scanner);
    } else if (ll_at(scanner, LL_CLOSERS) && f.top > f.levels) {
      close_level(&f);
    } else if (ll_at(scanner, "a")) {
      read_word(&f);
    } else {
      read_sign(&f);
    }
  }
  return scanner->error;
}
