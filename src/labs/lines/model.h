// What the parts of the lines lab share.
#pragma once

#include "labs/lab.h"
#include "labs/lines/search.h"

typedef struct ll_lines_model {
  LL_LIST(ll_line) rows;  // every row of the input; a bad one is all zeros
  LL_LIST(int) good;      // positions in `rows`
  ll_text written;        // the rows as the editor shows them, each ending in a NUL
  LL_LIST(size_t) starts; // of each row in `written`
  bool editable;          // `written` holds all that the user typed, so a drag may rewrite the input
  ll_search search;
  int line, pair[2]; // picked positions in `rows`, or -1
  bool has_point;
  ll_point point;
  ll_wide pair_stops[8]; // the walkthrough's, once it has asked
  int pair_stop_count;
} ll_lines_model;

enum {
  LL_LINES_GRID,
  LL_LINES_COORDINATES,
  LL_LINES_LINES,
  LL_LINES_LABELS,
  LL_LINES_CROSSINGS,
  LL_LINES_STARS,
  LL_LINES_BOX,
  LL_LINES_CHARACTERS,
  LL_LINES_ANSWER
};
enum { LL_LINES_SETUP, LL_LINES_PAIRS, LL_LINES_BOUNDS, LL_LINES_FLIP, LL_LINES_ROWS };

// Up to this many lines, every crossing is worked out for each picture.
enum { LL_FEW_LINES = 100 };

// What is pointed at, picked or being explained.
typedef struct ll_focus {
  int line, pair[2]; // or -1
  bool has_point;
  ll_point point;
} ll_focus;

// input.c
bool ll_lines_read(ll_lines_model *model, ll_span input, ll_report *report);
ll_code ll_lines_vet(ll_wide a, ll_wide b, ll_wide c);
const char *ll_lines_text(const ll_lines_model *model, int row);
void ll_lines_write(const void *model, ll_form form, ll_text *out);

// lab.c
const ll_stars *ll_lines_stars(const ll_lines_model *model); // none until the search is done
ll_extent ll_lines_measure(const void *model);

// geometry.c: lines and crossings as the camera sees them
bool ll_line_ends(const ll_camera *camera, ll_line line, ll_spot *from, ll_spot *to);
double ll_line_distance(const ll_camera *camera, ll_line line, ll_spot spot);
ll_spot ll_crossing_spot(const ll_camera *camera, ll_crossing crossing);
ll_area ll_box_area(const ll_camera *camera, const ll_stars *stars);

// pointer.c
enum { LL_GRIP_HANDLE = 1, LL_GRIP_PENCIL };
ll_focus ll_lines_picked(const ll_lines_model *model);
ll_focus ll_lines_pointed(const ll_lines_model *model, const ll_view *view);
bool ll_lines_handles(const ll_lines_model *model, const ll_view *view, ll_point *handles);
void ll_lines_handle(const void *model, ll_view *view, ll_gesture gesture, ll_state *state);

// describe.c
void ll_lines_describe(const void *model, const ll_view *view, ll_text *json);
ll_phrase ll_fraction(int64_t top, int64_t bottom);
ll_phrase ll_crossing_label(ll_crossing crossing);

// steps.c
extern const ll_walk ll_lines_walk;
ll_focus ll_lines_explained(const ll_lines_model *model, const ll_view *view);
ll_wide ll_lines_pair_step(const ll_lines_model *model, const int *pair);

// view.c, view_stars.c and view_array.c
ll_framing ll_lines_frame(const void *model, const ll_view *view);
void ll_lines_draw(const void *model, const ll_view *view, ll_scene *scene);
void ll_lines_draw_plane(const ll_view *view, ll_scene *scene);
void ll_lines_draw_numbers(const ll_view *view, ll_scene *scene);
double ll_star_radius(const ll_camera *camera);
void ll_lines_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint);
void ll_lines_draw_stars(const ll_stars *stars, const ll_camera *camera, int64_t lowest, ll_paint paint,
                         ll_scene *scene);
void ll_lines_draw_characters(const ll_stars *stars, const ll_camera *camera, int64_t lowest, ll_scene *scene);
ll_rect ll_lines_array_rect(const ll_lines_model *model, const ll_view *view);
void ll_lines_draw_array(const ll_lines_model *model, const ll_view *view, ll_scene *scene);
