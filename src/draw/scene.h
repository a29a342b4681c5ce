// A picture as a list of shapes, in CSS pixels. A lab fills it; the rasteriser and the SVG writer consume it.
// Shapes may be given anywhere: the scene clips them, so that its consumers see only small coordinates.
#pragma once

#include "base/list.h"
#include "base/text.h"
#include "draw/camera.h"
#include "draw/palette.h"

// A role in the low byte, and an opacity in ten-thousandths above it. WebAssembly passes a struct of one number in a
// register and any larger one through memory, which would cost some bytes at each of the many calls that draw.
typedef struct ll_paint {
  uint32_t bits;
} ll_paint;

#define LL_SOLID(colour) LL_FAINT(colour, 1)

// The opacity must be from 0 to 1,000. Any above 1 counts as 1.
#define LL_FAINT(colour, opacity) ((ll_paint){(uint32_t)(colour) | (uint32_t)((opacity)*10000 + 0.5) << 8})

static inline ll_role ll_paint_role(ll_paint paint) { return (ll_role)(paint.bits & 255); }
static inline double ll_paint_opacity(ll_paint paint) { return LL_MIN(paint.bits >> 8, 10000) / 10000.0; }

// A carpet's holes of one size lie where evenly spaced columns and rows cross. `stripe` gives one column and one row.
typedef struct ll_hole_grid {
  ll_area stripe;
  double period, strength;
  bool crisp; // The stripes are moved onto whole pixels, as level and upright strokes are.
} ll_hole_grid;

// Lettering is a label that has no outlines here, and that the rasteriser leaves to a browser (lettering.h).
typedef enum ll_shape_kind {
  LL_BOX,
  LL_SEGMENT,
  LL_DISC,
  LL_POLYGON,
  LL_LABEL,
  LL_CARPET_FILL,
  LL_LETTERING
} ll_shape_kind;

// A stretch of one of the scene's lists.
typedef struct ll_slice {
  size_t first, count;
} ll_slice;

typedef struct ll_shape {
  ll_shape_kind kind; // names the member that is in use
  ll_paint paint;
  union {
    ll_area box;
    struct {
      ll_spot from, to;
      double width;
    } segment;
    struct {
      ll_spot centre;
      double radius, ring; // only a rim as wide as `ring` is painted, or all if that is 0
    } disc;
    struct {
      ll_slice corners;
    } polygon;
    struct {
      ll_spot origin; // the left end of the baseline
      double em;
      double pitch;     // from one character to the next, or 0 if each takes its own width
      ll_slice letters; // ending in a NUL
    } label;
    struct {
      ll_area area;
      ll_slice hole_grids;
    } carpet_fill;
  };
  bool raised; // A label or a card is raised: it stays over an author's marks, and no clip cuts it.
} ll_shape;

struct ll_rulers;

// This starts as {0}. Running out of memory sets `failed`, so check once, at the end.
typedef struct ll_scene {
  double width, height;
  ll_palette palette;
  LL_LIST(ll_shape) shapes;
  LL_LIST(ll_spot) corners;
  LL_LIST(char) letters;
  LL_LIST(ll_hole_grid) hole_grids;
  LL_LIST(ll_area) taken; // where labels may not go
  size_t pannable;        // This many first shapes are boxes and segments that a pan only shifts (pan_cache.h).
  bool failed;

  // The author's marks and clip need these.
  bool raising; // New shapes are raised.
  ll_area clip; // Labels must be inside this area.
  void (*place_rulers)(const struct ll_scene *scene, const ll_camera *camera, struct ll_rulers *rulers); // or NULL
  int unplaced_count;         // This many of the marks' labels found no room.
  const char *first_unplaced; // The marks own this text. It is set only if the count is above 0.
} ll_scene;

enum { LL_MAX_CORNERS = 10, LL_MAX_HOLE_GRIDS = 48 };

// Empties the scene and keeps its memory.
void ll_scene_begin(ll_scene *scene, double width, double height, ll_palette palette);
void ll_scene_free(ll_scene *scene);
ll_area ll_scene_area(const ll_scene *scene);

// What is drawn from now on is raised, and may go anywhere in the frame.
void ll_scene_raise(ll_scene *scene);

void ll_draw_box(ll_scene *scene, ll_area area, ll_paint paint);
void ll_draw_segment(ll_scene *scene, ll_spot from, ll_spot to, double width, ll_paint paint);
void ll_draw_dashes(ll_scene *scene, ll_spot from, ll_spot to, double width, ll_paint paint);
void ll_draw_disc(ll_scene *scene, ll_spot centre, double radius, double ring, ll_paint paint);
void ll_draw_polygon(ll_scene *scene, const ll_spot *corners, int count, ll_paint paint);
void ll_draw_letters(ll_scene *scene, ll_spot origin, double size, double pitch, const char *text, ll_paint paint);

// Draws a box of ink with the holes of every hole grid cut out of it. It is quickest if the hole grids whose rows
// change least often come first.
void ll_draw_carpet_fill(ll_scene *scene, ll_area area, const ll_hole_grid *hole_grids, int count, ll_paint paint);

// Shortens a segment to its part inside `area`. Returns false if there is none.
bool ll_clip_segment(ll_area area, ll_spot *from, ll_spot *to);
