#include <math.h>

#include "draw/font.h"
#include "labs/squares/panel_kinds.h"

enum { MOST_BARS = 20, MARGIN = 12, LEGEND_ROW = 19, LEGEND_SIZE = 12 };

typedef struct chart {
  int64_t sizes;
  int bars, legend_rows;
  ll_area legend, plot;
  double pitch;
} chart;

static chart chart_of(const ll_panel_context *panel) {
  const ll_squares_figure *figure = panel->figure;
  ll_area area = ll_grown(panel->area, -MARGIN);
  const double spare = fmax(area.bottom - area.top - fmax(260, area.right - area.left), 0) / 2;
  area.top += spare;
  area.bottom -= spare;
  chart c = {.sizes = panel->sizes, .legend = area, .plot = area};
  c.bars = (int)LL_MIN(c.sizes, MOST_BARS);
  c.legend_rows = panel->counts ? 3 : 0;
  // Under the lattice the legend stands beside the bars, and beside the lattice above them.
  const double numbers = ll_font_width(LL_PHRASE("#", ll_tally_grid(figure->grid, figure->parity).all).text, 13) + 36;
  if (c.legend_rows && area.left <= MARGIN)
    c.plot.left = c.legend.right = area.left + fmin(numbers, (area.right - area.left) * 0.6);
  else c.plot.top += c.legend_rows * LEGEND_ROW + 8;
  c.plot = (ll_area){c.plot.left + 20, c.plot.top + 12, c.plot.right, c.plot.bottom - 12};
  c.pitch = fmin((c.plot.right - c.plot.left) / LL_MAX(c.bars, 1), 56);
  return c;
}

// With more sizes than bars, the bars are an even sample.
static int64_t bar_side(const chart *c, ll_parity parity, int bar) {
  return ll_size_at(parity, 1 + (c->sizes - 1) * bar / LL_MAX(c->bars - 1, 1));
}

// A count too long for its room keeps its first three digits.
static ll_phrase legend_number(ll_wide value, double room) {
  if (value < 1000000 || ll_font_width(LL_PHRASE("#", value).text, LEGEND_SIZE) <= room) return LL_PHRASE("#", value);
  int exponent = 2;
  for (; value >= 1000; value /= 10) exponent++;
  return LL_PHRASE("#.##…×10^#", value / 100, value / 10 % 10, value % 10, exponent);
}

static void draw_legend(const chart *c, const ll_squares_figure *figure, ll_tally tally, ll_scene *scene) {
  const ll_wide values[] = {tally.upright, tally.all - tally.upright, tally.all};
  const double room = c->legend.right - c->legend.left - 24;
  for (int row = 0; row < c->legend_rows; row++) {
    const double x = c->legend.left + 8, y = c->legend.top + (row + 0.5) * LEGEND_ROW;
    if (row == 2 ? figure->no_upright || figure->no_tilted : row == 1 ? figure->no_tilted : figure->no_upright)
      continue;
    const ll_spot diamond[] = {{x - 2.5, y - 7}, {x + 7, y - 2.5}, {x + 2.5, y + 7}, {x - 7, y + 2.5}};
    if (row == 0) ll_draw_box(scene, (ll_area){x - 5, y - 5, x + 5, y + 5}, LL_SOLID(LL_INK));
    else if (row == 1) ll_draw_polygon(scene, diamond, 4, LL_SOLID(LL_STAR));
    else ll_draw_label(scene, (ll_spot){x, y}, (ll_style){13, LL_TEXT, 0, 0, false}, "=");
    ll_draw_label(scene, (ll_spot){x + 10, y}, (ll_style){LEGEND_SIZE, LL_TEXT, 1, 0, false},
                  legend_number(values[row], room).text);
  }
}

void ll_draw_bars(const ll_panel_context *panel, int64_t pointed, ll_scene *scene) {
  const ll_squares_figure *figure = panel->figure;
  const chart c = chart_of(panel);
  const double baseline = c.plot.bottom;
  const int64_t current = figure->square.a + figure->square.b;
  double tallest = 1;
  for (int bar = 0; bar < c.bars; bar++) {
    const int64_t side = bar_side(&c, figure->parity, bar);
    tallest = fmax(tallest, (double)side * (double)ll_places(figure->grid, side));
  }
  draw_legend(&c, figure, ll_tally_sizes(figure->grid, figure->parity, figure->sizes), scene);
  ll_draw_segment(scene, (ll_spot){c.plot.left, baseline}, (ll_spot){c.plot.left + c.pitch * c.bars, baseline}, 1,
                  LL_SOLID(LL_MUTED));
  ll_try_label(scene, (ll_spot){c.plot.left, baseline + 3}, (ll_style){11, LL_MUTED, -1, 1, false}, "L =");
  for (int bar = 0; bar < c.bars; bar++) {
    const int64_t side = bar_side(&c, figure->parity, bar), places = ll_places(figure->grid, side);
    const double x = c.plot.left + (bar + 0.5) * c.pitch, half = c.pitch * 0.34;
    const double upright = (double)places / tallest * (baseline - c.plot.top),
                 upright_top = figure->no_upright ? baseline : baseline - upright;
    const double top = figure->no_tilted ? upright_top : upright_top - upright * (double)(side - 1);
    const bool lit = side == current || side == pointed;
    if (lit) ll_draw_box(scene, (ll_area){x - half - 1, baseline + 1, x + half + 1, baseline + 4}, LL_SOLID(LL_ACCENT));
    const bool added = side <= ll_size_at(figure->parity, figure->sizes);
    ll_draw_box(scene, (ll_area){x - half, upright_top, x + half, baseline}, LL_SOLID(added ? LL_INK : LL_GRID));
    ll_draw_box(scene, (ll_area){x - half, top, x + half, upright_top}, LL_SOLID(added ? LL_STAR : LL_GRID));
    const ll_phrase name = LL_PHRASE("#", side);
    const ll_phrase value = LL_PHRASE("#", (ll_wide)places * ll_squares_counted(figure, side));
    if (x + ll_font_width(name.text, 11) / 2 < scene->width)
      ll_try_label(scene, (ll_spot){x, baseline + 3}, (ll_style){11, lit ? LL_ACCENT : LL_MUTED, 0, 1, false},
                   name.text);
    if (added && c.legend_rows && ll_font_width(LL_PHRASE("#", (ll_wide)tallest).text, 11) < c.pitch - 6)
      ll_try_label(scene, (ll_spot){x, top}, (ll_style){11, LL_TEXT, 0, -1, false}, value.text);
  }
}

ll_target ll_bars_target(const ll_panel_context *panel, ll_spot pointer) {
  const chart c = chart_of(panel);
  const double bar = (pointer.x - c.plot.left) / c.pitch;
  const bool hit = bar >= 0 && bar < c.bars && pointer.y > c.plot.top - 14 && pointer.y < c.plot.bottom + 24;
  return (ll_target){{.a = hit ? bar_side(&c, panel->figure->parity, (int)bar) : 0}, hit};
}
