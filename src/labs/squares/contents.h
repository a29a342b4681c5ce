// What a picture of the squares can hold. figure.c and boxes.c choose among it.
#pragma once

#include "labs/squares/count.h"
#include "labs/squares/model.h"

// The walkthrough's chapters. A reader meets LL_ON_BOXES first.
enum {
  LL_ON_POINTS,
  LL_ON_UPRIGHT,
  LL_ON_TILTED,
  LL_ON_MATRIX,
  LL_ON_MIRROR,
  LL_ON_SUMS,
  LL_ON_FORMULA,
  LL_ON_BOXES,
  LL_ON_OVERFLOW
};

typedef enum ll_showing {
  LL_SHOW_POINTS,
  LL_SHOW_ONE,        // `square`
  LL_SHOW_TRIANGLES,  // `square`, and the four triangles that its box has beyond it
  LL_SHOW_RECTANGLES, // those triangles, sliding together into two rectangles
  LL_SHOW_SLIDING,    // `square`, arriving from the place before
  LL_SHOW_HALF,       // in `square`'s box, those with an odd a
  LL_SHOW_BOX,        // every square in that box
  LL_SHOW_PLACES,     // the same, with a dot for each place of the box, as it crosses the grid to the last one
  LL_SHOW_MIRROR,     // every square in the box, with the mirror images flipping into place
} ll_showing;

// A gallery has the squares of one box side by side.
typedef enum ll_panel { LL_NO_PANEL, LL_CHART, LL_MATRIX, LL_GALLERY } ll_panel;

// What is measured on the picture. A step leaves out whatever its sentences have not yet named.
enum {
  LL_MEASURE_BOX = 1,     // the box, and its side L
  LL_MEASURE_LEGS = 2,    // a and b
  LL_MEASURE_AREA = 4,    // the square's area
  LL_MEASURE_CELLS = 8,   // m and n
  LL_MEASURE_POINTS = 16, // N and M
  LL_MEASURE_TURNS = 32,  // a number for each of the box's squares, under its lowest corner
};

typedef struct ll_squares_figure {
  ll_showing showing;
  ll_panel panel;
  ll_parity parity;
  ll_square square;
  ll_square second; // This is drawn beside `square`, unless its a is 0.
  ll_grid grid;     // This is the model's, unless the step needs one of another size.
  int64_t sizes;    // The chart adds up this many sizes of box.
  unsigned measures;
  bool turns, slides;         // A drag can do this to `square`.
  bool marked;                // `square` stands out among those of its box.
  bool close_up;              // The box is drawn alone, and fills the frame.
  bool no_upright, no_tilted; // These are left out.
} ll_squares_figure;
