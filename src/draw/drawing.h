// The outlines, stars and labels that figures are made of, built from a scene's plain shapes.
#pragma once

#include "draw/scene.h"

void ll_draw_outline(ll_scene *scene, const ll_spot *corners, int count, double width, ll_paint paint);
void ll_draw_frame(ll_scene *scene, ll_area area, double width, ll_paint paint);
void ll_draw_dashed_frame(ll_scene *scene, ll_area area, double width, ll_paint paint);
void ll_draw_surround(ll_scene *scene, ll_area area, ll_paint paint); // all of the frame that is outside it
void ll_draw_star(ll_scene *scene, ll_spot centre, double radius, ll_paint paint);

// A dot of paper with a rim: a point that can be dragged, or one that is not a star.
void ll_draw_hollow(ll_scene *scene, ll_spot centre, double radius, double rim, ll_paint paint);

// A panel of paper that hides what is under it. It raises the scene, so it comes last.
void ll_draw_card(ll_scene *scene, ll_area area);

// The judge's `*` or `.`, centred in a cell of this size.
void ll_draw_character(ll_scene *scene, ll_spot centre, double cell, bool star, ll_paint paint);

typedef struct ll_style {
  double size;
  ll_role role;
  int across, down; // where the label stands from its spot: -1 left or above, 0 centred, 1 right or below
  bool plate;       // set on paper, for a busy background
} ll_style;

// The size for a label that carries the argument. It grows with the frame, so that it can be read on a projector.
double ll_label_size(const ll_scene *scene);

ll_area ll_label_area(ll_spot spot, ll_style style, const char *text);
void ll_draw_label(ll_scene *scene, ll_spot spot, ll_style style, const char *text);

// Draws the label only if it is wholly in the frame and clear of all that has been reserved, and then reserves it.
bool ll_try_label(ll_scene *scene, ll_spot spot, ll_style style, const char *text);

// Tries each corner around a dot of this radius.
bool ll_try_label_near(ll_scene *scene, ll_spot spot, double radius, ll_style style, const char *text);
void ll_reserve(ll_scene *scene, ll_area area);
