// The labels' outlines, which the build takes from Inter (tools/font/built-in.mjs).
#pragma once

#include "base/text.h"
#include "draw/camera.h"

enum { LL_FONT_EM = 120 };

typedef struct ll_glyph {
  uint16_t character, advance;
  uint16_t start, end; // in ll_outlines
} ll_glyph;

// ASCII from the space to `{` comes first, in order. The last is character 0, whose width serves for any that the font
// lacks.
extern const ll_glyph ll_glyphs[];
extern const int8_t ll_outlines[];

// Receives an outline: 'M' starts a contour at `to`, 'L' draws to it, and 'Q' curves to it by way of `control`.
typedef void ll_pen(void *context, char verb, ll_spot control, ll_spot to);

// Adds a character that the font lacks, one em wide, with an outline in the form of ll_outlines. Returns whether the
// font now has the character.
bool ll_font_add(uint32_t character, ll_span outline);

bool ll_font_has(const char *text); // This is true if every character has an outline.
double ll_font_width(const char *text, double size);

// `origin` is the left end of the baseline, and `pitch` is as in a label (scene.h). A character that the font lacks is
// left out.
void ll_font_trace(const char *text, ll_spot origin, double size, double pitch, ll_pen *pen, void *context);
