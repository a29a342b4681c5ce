#include "read/fold.h"

enum { INVISIBLE = 0, UNKNOWN = 0xFFFD, ITALIC_X = 0x1D465 };

// The first range that holds a character decides.
static const struct {
  uint16_t first, last, plain;
} foldings[] = {
    {0x85, 0x85, '\n'},          {0xA0, 0xA0, ' '},           {0xAD, 0xAD, INVISIBLE},     {0xB7, 0xB7, '*'},
    {0xF7, 0xF7, '/'},           {0x2D7, 0x2D7, '-'},         {0x34F, 0x34F, INVISIBLE},   {0x180E, 0x180E, INVISIBLE},
    {0x2000, 0x200A, ' '},       {0x200B, 0x200F, INVISIBLE}, {0x2010, 0x2015, '-'},       {0x2018, 0x201F, '"'},
    {0x2023, 0x2023, LL_BULLET}, {0x2028, 0x2029, '\n'},      {0x202A, 0x202E, INVISIBLE}, {0x202F, 0x202F, ' '},
    {0x2044, 0x2044, '/'},       {0x205F, 0x205F, ' '},       {0x2060, 0x2069, INVISIBLE}, {0x2080, 0x2089, '_'},
    {0x2113, 0x2113, 'l'},       {0x2192, 0x2192, LL_BULLET}, {0x2212, 0x2212, '-'},       {0x2215, 0x2215, '/'},
    {0x2217, 0x2217, '*'},       {0x2219, 0x2219, '*'},       {0x2260, 0x2260, '<'},       {0x2264, 0x2267, '<'},
    {0x22C5, 0x22C5, '*'},       {0x22EF, 0x22EF, LL_DOTS},   {0x232A, 0x232A, LL_PROMPT}, {0x2460, 0x24FF, LL_BULLET},
    {0x2500, 0x2501, '-'},       {0x25A0, 0x2612, LL_BULLET}, {0x2715, 0x2716, LL_TIMES},  {0x2795, 0x2795, '+'},
    {0x2796, 0x2796, '-'},       {0x2776, 0x27BF, LL_BULLET}, {0x27E9, 0x27E9, LL_PROMPT}, {0x2800, 0x2800, ' '},
    {0x2A2F, 0x2A2F, LL_TIMES},  {0x3000, 0x3000, ' '},       {0x3001, 0x3001, ','},       {0x30FB, 0x30FB, LL_BULLET},
    {0x30FC, 0x30FC, '-'},       {0x3161, 0x3161, '-'},       {0x3164, 0x3164, ' '},       {0x318D, 0x318D, LL_BULLET},
    {0x3200, 0x327F, LL_BULLET}, {0xF0B7, 0xF0B7, LL_BULLET}, {0xFE00, 0xFE0F, INVISIBLE}, {0xFE63, 0xFE63, '-'},
    {0xFEFF, 0xFEFF, INVISIBLE},
};

static uint32_t fold(uint32_t character) {
  if (character >= 0xFF01 && character <= 0xFF5E) character -= 0xFEE0;
  if (character >= 'A' && character <= 'Z') return character + ('a' - 'A');
  if (character == '\'' || character == '`') return '"';
  if (character == '\r' || character == '\v' || character == '\f') return '\n';
  if (character < 0x80) return character ? character : UNKNOWN;
  if (character >= 0x3280 && character < 0xF000) return character; // Hangul and Hanja
  if (character == ITALIC_X || character == ITALIC_X + 1) return character - ITALIC_X + 'x';
  for (int i = 0; i < LL_COUNT(foldings); i++)
    if (character >= foldings[i].first && character <= foldings[i].last) return foldings[i].plain;
  return character;
}

uint32_t ll_fold_take(ll_span *rest) {
  while (rest->at < rest->end) {
    // Digits and most signs, the bulk of any long input, are plain already.
    if (*rest->at >= '(' && *rest->at < 'A') return (uint8_t)*rest->at++;
    uint32_t raw = ll_span_take(rest), plain = fold(raw);
    if (raw == '\r' && rest->at < rest->end && *rest->at == '\n') rest->at++;
    if (plain != INVISIBLE) return plain;
  }
  return 0;
}

void ll_skip_invisible(ll_span *rest) {
  for (ll_span ahead = *rest; ahead.at < ahead.end && fold(ll_span_take(&ahead)) == INVISIBLE;) *rest = ahead;
}

uint32_t ll_fold_peek(const ll_span *text) {
  ll_span rest = *text;
  return ll_fold_take(&rest);
}

bool ll_is_digit(uint32_t character) { return character >= '0' && character <= '9'; }

bool ll_is_letter(uint32_t character) {
  if (character < 0x80) return (character >= 'a' && character <= 'z') || character == '_';
  bool european = character >= 0xC0 && character < 0x2000 && character != LL_TIMES;
  return european || (character >= 0x3040 && character < 0xD800);
}

bool ll_is_one_of(uint32_t character, const char *ascii) {
  while (*ascii && (uint8_t)*ascii != character) ascii++;
  return *ascii != '\0';
}

bool ll_starts_with(const ll_span *text, const char *one_of) { return ll_is_one_of(ll_fold_peek(text), one_of); }

int ll_raised_digit(uint32_t character) {
  if (character == 0xB9) return 1;
  if (character == 0xB2 || character == 0xB3) return (int)character - 0xB0;
  return character == 0x2070 || (character >= 0x2074 && character <= 0x2079) ? (int)character - 0x2070 : -1;
}
