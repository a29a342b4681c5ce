#include <math.h>

#include "draw/font.h"
#include "labs/squares/panel_kinds.h"

enum { MOST_ENTRIES = 6 };

// Columns are a = 1, 3, 5, …, since a goes across, and rows are b = 2, 4, 6, …. Of a large matrix, the part around the
// current square shows.
typedef struct matrix {
  int size;
  int64_t first_a, first_b, longest;
  ll_spot corner; // of the headings
  double width, height, em;
  bool has_pairs; // An entry has room for its pair (a, b) above its L.
} matrix;

static matrix matrix_of(const ll_panel_context *panel) {
  const ll_squares_figure *figure = panel->figure;
  const ll_area area = ll_grown(panel->area, -8);
  matrix m = {.longest = LL_MIN(figure->grid.m, figure->grid.n)};
  const double least_width = ll_font_width(LL_PHRASE("b=#", figure->square.a + figure->square.b + 10).text, 11) + 4;
  const double fitting = fmin((area.right - area.left) / least_width, (area.bottom - area.top) / 20) - 1;
  m.size = (int)LL_MIN((m.longest - 1) / 2, (int64_t)fmax(1, fmin(fitting, MOST_ENTRIES)));
  m.first_a = LL_MAX(1, (figure->square.a | 1) - 2 * (int64_t)(m.size - 1));
  m.first_b = LL_MAX(2, (figure->square.b & -2) - 2 * (int64_t)(m.size - 1));
  m.width = fmin((area.right - area.left) / (m.size + 1), fmax(least_width, 130));
  m.height = fmin((area.bottom - area.top) / (m.size + 1), m.width * 0.7);
  m.em = fmin(11 * m.width / least_width, fmax(m.height * 0.26, 12));
  const ll_phrase longest_pair =
      LL_PHRASE("(#, #)", m.first_a + 2 * (int64_t)m.size - 2, m.first_b + 2 * (int64_t)m.size - 2);
  m.has_pairs = m.height >= m.em * 3 && ll_font_width(longest_pair.text, m.em) + 6 <= m.width;
  m.corner = (ll_spot){ll_middle(area).x - m.width * (m.size + 1) / 2, ll_middle(area).y - m.height * (m.size + 1) / 2};
  return m;
}

void ll_draw_matrix(const ll_panel_context *panel, ll_scene *scene) {
  const matrix m = matrix_of(panel);
  const ll_square current = panel->figure->square;
  const bool diagonal = panel->figure->showing == LL_SHOW_HALF;
  // Alone and outside the walkthrough, the matrix has no square beside it for an entry to stand for.
  const bool marks_current = panel->view->chapter >= 0 || LL_SHOWS(panel->view, LL_SQUARES_GRID);
  for (int row = -1; row < m.size; row++) {
    for (int column = -1; column < m.size; column++) {
      const int64_t a = m.first_a + 2 * (int64_t)column, b = m.first_b + 2 * (int64_t)row;
      const double left = m.corner.x + (column + 1) * m.width, top = m.corner.y + (row + 1) * m.height;
      const ll_area cell = ll_grown((ll_area){left, top, left + m.width, top + m.height}, -1.5);
      if (row < 0 || column < 0) {
        const ll_phrase heading = LL_PHRASE(row != column ? (row < 0 ? "a=#" : "b=#")
                                            : m.has_pairs ? ""
                                                          : "L",
                                            row < 0 ? a : b);
        ll_draw_label(scene, ll_middle(cell), (ll_style){m.em, LL_MUTED, 0, 0, false}, heading.text);
      } else if (a + b <= m.longest) {
        const bool lit = diagonal && a + b == current.a + current.b;
        ll_draw_box(scene, cell, lit ? LL_FAINT(LL_STAR, 0.3) : LL_FAINT(LL_GRID, 0.6));
        if (marks_current && a == current.a && b == current.b) ll_draw_frame(scene, cell, 2, LL_SOLID(LL_ACCENT));
        const ll_phrase entry = m.has_pairs ? LL_PHRASE("(#, #)", a, b) : LL_PHRASE("#", a + b);
        const ll_spot middle = {ll_middle(cell).x, ll_middle(cell).y + m.has_pairs * 2};
        ll_draw_label(scene, middle, (ll_style){m.em, LL_TEXT, 0, -m.has_pairs, false}, entry.text);
        if (m.has_pairs)
          ll_draw_label(scene, middle, (ll_style){m.em * 0.8, LL_MUTED, 0, 1, false}, LL_PHRASE("L = #", a + b).text);
      }
    }
  }
}

ll_target ll_matrix_target(const ll_panel_context *panel, ll_spot pointer) {
  const matrix m = matrix_of(panel);
  const double row = (pointer.y - m.corner.y) / m.height - 1, column = (pointer.x - m.corner.x) / m.width - 1;
  if (!(row >= 0 && column >= 0 && row < m.size && column < m.size)) return (ll_target){0};
  const ll_square entry = {.a = m.first_a + 2 * (int64_t)column, .b = m.first_b + 2 * (int64_t)row};
  return entry.a + entry.b <= m.longest ? (ll_target){.square = entry} : (ll_target){0};
}
