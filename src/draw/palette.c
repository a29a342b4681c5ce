#include "draw/palette.h"

static const ll_palette themes[] = {
    {{0xFFFFFF, 0x1C2330, 0x27508F, 0xC8246C, 0xE08A00, 0, 0, 0x24468B, 0x04774F, 0x7F50C5, 0x713611, 0x8F8314,
      0x0592B8, 0xD12A1E, 0xC96200, 0xC8246C}},
    {{0x14181F, 0xE6E9EF, 0x7FA9E8, 0xFF79B0, 0xFFC145, 0, 0, 0x8FBCF5, 0x62F2BC, 0x9E6CE2, 0xD6662F, 0xBFB222,
      0x329192, 0xFF6B5E, 0xFFA53D, 0xFF79B0}},
};

static uint32_t mix(uint32_t from, uint32_t to, uint32_t percent) {
  uint32_t mixed = 0;
  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((from >> shift & 255) * (100 - percent) + (to >> shift & 255) * percent) / 100 << shift;
  return mixed;
}

ll_palette ll_palette_of(bool dark, const int32_t *custom) {
  ll_palette palette = themes[dark];
  for (int role = 0; custom && role < LL_GRID; role++)
    if (custom[role] >= 0) palette.colours[role] = (uint32_t)custom[role];
  palette.colours[LL_GRID] = mix(palette.colours[LL_PAPER], palette.colours[LL_TEXT], 10);
  palette.colours[LL_MUTED] = mix(palette.colours[LL_PAPER], palette.colours[LL_TEXT], 64);
  return palette;
}
