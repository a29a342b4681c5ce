#include "draw/svg.h"

#include <math.h>

#include "draw/font.h"

// Puts a number, to two places, for each # in the pattern.
#define PUT(out, pattern, ...) put(out, pattern, (const double[]){__VA_ARGS__})

static void put(ll_text *out, const char *pattern, const double *values) {
  for (; *pattern; pattern++) {
    if (*pattern != '#') {
      ll_text_char(out, *pattern);
      continue;
    }
    int64_t hundredths = (int64_t)(fabs(*values) * 100 + 0.5);
    if (*values++ < 0 && hundredths) ll_text_char(out, '-');
    LL_PRINT(out,
             hundredths % 10    ? "#.##"
             : hundredths % 100 ? "#.#"
                                : "#",
             hundredths / 100, hundredths / 10 % 10, hundredths % 10);
  }
}

// Ends the open attribute and starts the one that paints `property`. The caller writes its closing quote.
static void put_paint(ll_text *out, const ll_scene *scene, const char *property, ll_paint paint) {
  ll_text_put(out, "\" ");
  ll_text_put(out, property);
  ll_text_put(out, "=\"#");
  for (int shift = 20; shift >= 0; shift -= 4)
    ll_text_char(out, "0123456789abcdef"[scene->palette.colours[ll_paint_role(paint)] >> shift & 15]);
  if (ll_paint_opacity(paint) < 1) PUT(out, "\" opacity=\"#", ll_paint_opacity(paint));
}

static void finish(ll_text *out, const ll_scene *scene, const char *property, ll_paint paint) {
  put_paint(out, scene, property, paint);
  ll_text_put(out, "\"/>\n");
}

// A character that XML cannot hold becomes the replacement character.
static void put_escaped(ll_text *out, const char *text) {
  for (ll_span rest = ll_span_of(text); rest.at < rest.end;) {
    const char *start = rest.at;
    const uint32_t code = ll_span_take(&rest);
    const ptrdiff_t shortest = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    const bool held = rest.at - start == shortest && code >= ' ' && (code < 0xD800 || code > 0xDFFF) &&
                      (code | 1) != 0xFFFF && code <= 0x10FFFF;
    if (!held) ll_text_put(out, "\uFFFD");
    else if (code == '<' || code == '>' || code == '&')
      ll_text_put(out, code == '<' ? "&lt;" : code == '>' ? "&gt;" : "&amp;");
    else ll_text_add(out, (ll_span){start, rest.at});
  }
}

static void put_lettering(ll_text *out, const ll_scene *scene, const ll_shape *shape) {
  const char *text = scene->letters.items + shape->label.letters.first;
  PUT(out, "<text x=\"#\" y=\"#\" font-size=\"#", shape->label.origin.x + ll_font_width(text, shape->label.em) / 2,
      shape->label.origin.y, shape->label.em);
  ll_text_put(out, "\" font-family=\"Inter, system-ui, sans-serif\" font-weight=\"500\" text-anchor=\"middle");
  put_paint(out, scene, "fill", shape->paint);
  ll_text_put(out, "\">");
  put_escaped(out, text);
  ll_text_put(out, "</text>\n");
}

static void put_box(ll_text *out, ll_area area) {
  PUT(out, "M# #H#V#H#z", area.left, area.top, area.right, area.bottom, area.left);
}

static void trace(void *out, char verb, ll_spot control, ll_spot to) {
  if (verb == 'Q') PUT(out, "Q# # # #", control.x, control.y, to.x, to.y);
  else PUT(out, verb == 'M' ? "M# #" : "L# #", to.x, to.y);
}

static void put_stripes(ll_text *out, ll_area area, const ll_hole_grid *hole_grid, bool columns) {
  double low = columns ? hole_grid->stripe.left : hole_grid->stripe.top,
         high = columns ? hole_grid->stripe.right : hole_grid->stripe.bottom;
  double start = columns ? area.left : area.top, end = columns ? area.right : area.bottom;
  for (int i = (int)ceil((start - high) / hole_grid->period); low + i * hole_grid->period < end; i++) {
    double from = fmax(low + i * hole_grid->period, start), to = fmin(high + i * hole_grid->period, end);
    put_box(out, columns ? (ll_area){from, area.top, to, area.bottom} : (ll_area){area.left, from, area.right, to});
  }
}

// A hole grid is its columns clipped by its rows, so the file grows with the stripes and not with the holes.
static void put_hole_grids(ll_text *out, const ll_scene *scene, const ll_shape *shape) {
  const ll_slice hole_grids = shape->carpet_fill.hole_grids;
  for (size_t i = hole_grids.first; i < hole_grids.first + hole_grids.count; i++) {
    const ll_hole_grid *hole_grid = &scene->hole_grids.items[i];
    LL_PRINT(out, "<clipPath id=\"rows#\"><path d=\"", i);
    put_stripes(out, shape->carpet_fill.area, hole_grid, false);
    ll_text_put(out, "\"/></clipPath><path clip-path=\"url(#");
    LL_PRINT(out, "rows#)\" d=\"", i);
    put_stripes(out, shape->carpet_fill.area, hole_grid, true);
    finish(out, scene, "fill", LL_FAINT(LL_PAPER, hole_grid->strength));
  }
}

static void put_shape(ll_text *out, const ll_scene *scene, const ll_shape *shape) {
  const double stroke = shape->kind == LL_SEGMENT ? shape->segment.width
                        : shape->kind == LL_DISC  ? shape->disc.ring
                                                  : 0;
  if (shape->kind != LL_LETTERING) ll_text_put(out, shape->kind == LL_DISC ? "<circle " : "<path d=\"");
  switch (shape->kind) {
  case LL_LETTERING: put_lettering(out, scene, shape); return;
  case LL_BOX: put_box(out, shape->box); break;
  case LL_CARPET_FILL: put_box(out, shape->carpet_fill.area); break;
  case LL_SEGMENT:
    PUT(out, "M# #L# #", shape->segment.from.x, shape->segment.from.y, shape->segment.to.x, shape->segment.to.y);
    break;
  case LL_DISC:
    PUT(out, "cx=\"#\" cy=\"#\" r=\"#", shape->disc.centre.x, shape->disc.centre.y, shape->disc.radius - stroke / 2);
    break;
  case LL_POLYGON:
    for (size_t i = 0; i < shape->polygon.corners.count; i++)
      trace(out, i ? 'L' : 'M', (ll_spot){0}, scene->corners.items[shape->polygon.corners.first + i]);
    break;
  case LL_LABEL:
    ll_font_trace(scene->letters.items + shape->label.letters.first, shape->label.origin, shape->label.em,
                  shape->label.pitch, trace, out);
    break;
  }
  if (stroke > 0) PUT(out, "\" stroke-width=\"#", stroke);
  finish(out, scene, stroke > 0 ? "stroke" : "fill", shape->paint);
  if (shape->kind == LL_CARPET_FILL) put_hole_grids(out, scene, shape);
}

void ll_write_svg(const ll_scene *scene, double ratio, ll_text *out) {
  PUT(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"#\" height=\"#\" viewBox=\"0 0 # #\" fill=\"none\">\n",
      scene->width * ratio, scene->height * ratio, scene->width, scene->height);
  put_shape(out, scene, &(ll_shape){LL_BOX, LL_SOLID(LL_PAPER), .box = ll_scene_area(scene)});
  for (size_t i = 0; i < scene->shapes.count; i++) put_shape(out, scene, &scene->shapes.items[i]);
  ll_text_put(out, "</svg>\n");
  out->failed |= scene->failed;
}
