// The outlines, stars and labels that figures are made of, built from a scene's plain shapes.
#pragma once

#include "draw/scene.h"

void ll_draw_outline(ll_scene *scene, const ll_spot *corners, int count, double width, ll_paint paint);
void ll_draw_frame(ll_scene *scene, ll_area area, double width, ll_paint paint);
void ll_draw_dashed_frame(ll_scene *scene, ll_area area, double width, ll_paint paint);
void ll_draw_surround(ll_scene *scene, ll_area area, ll_paint paint); // This fills the frame outside the area.
void ll_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint);

// Draws a hollow dot, which stands for a point that can be dragged, or for one that is not a star.
void ll_draw_hollow(ll_scene *scene, ll_spot centre, double radius, double rim, ll_paint paint);

// Draws a panel of paper that hides what is under it. It calls ll_scene_raise, so draw it after the figure.
void ll_draw_card(ll_scene *scene, ll_area area);

// Draws a row of `*` and spaces, one to a cell of this size. `centre` is the first cell's.
void ll_draw_characters(ll_scene *scene, ll_spot centre, double cell, const char *row, ll_paint paint);

// Draws the answer's `*` or `.`, centred in a cell of this size.
void ll_draw_character(ll_scene *scene, ll_spot centre, double cell, bool star, ll_paint paint);

typedef struct ll_style {
  double size;
  ll_role role;
  int across, down; // where the label stands from its spot: -1 left or above, 0 centred, 1 right or below
  bool plate;       // A box of paper goes behind the label, for a busy background.
} ll_style;

// Returns the size for a figure's main labels. It grows with the frame, so that it can be read on a projector.
double ll_label_size(const ll_scene *scene);

ll_area ll_label_area(ll_spot spot, ll_style style, const char *text);
void ll_draw_label(ll_scene *scene, ll_spot spot, ll_style style, const char *text);

// Draws the label only if it is wholly in the frame and clear of all that has been reserved, and then reserves it.
bool ll_try_label(ll_scene *scene, ll_spot spot, ll_style style, const char *text);

// Tries each corner around a dot of this radius.
bool ll_try_label_near(ll_scene *scene, ll_spot spot, double radius, ll_style style, const char *text);
void ll_reserve(ll_scene *scene, ll_area area);
