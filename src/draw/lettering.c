#include "draw/lettering.h"

#include <math.h>

#include "base/json.h"
#include "draw/font.h"

void ll_find_lettering(ll_scene *scene) {
  for (size_t i = 0; i < scene->shapes.count; i++) {
    ll_shape *shape = &scene->shapes.items[i];
    if (shape->raised && shape->kind == LL_LABEL && !ll_font_has(scene->letters.items + shape->label.letters.first))
      shape->kind = LL_LETTERING;
  }
}

// Positions are rounded to whole pixels, where type is sharpest.
static void put(ll_text *json, const char *key, double pixels) { ll_json_number(json, key, lround(pixels)); }

void ll_write_lettering(const ll_scene *scene, ll_text *json) {
  ll_json_open(json, NULL, '{');
  put(json, "width", scene->width);
  put(json, "height", scene->height);
  ll_json_number(json, "unplacedCount", scene->unplaced_count);
  if (scene->unplaced_count > 0) ll_json_string(json, "firstUnplaced", scene->first_unplaced);
  ll_json_open(json, "labels", '[');
  for (size_t i = 0; i < scene->shapes.count; i++) {
    const ll_shape *shape = &scene->shapes.items[i];
    if (shape->kind != LL_LETTERING) continue;
    const char *text = scene->letters.items + shape->label.letters.first;
    const double room = ll_font_width(text, shape->label.em);
    ll_json_open(json, NULL, '{');
    ll_json_string(json, "text", text);
    put(json, "x", shape->label.origin.x + room / 2);
    put(json, "y", shape->label.origin.y);
    put(json, "size", shape->label.em);
    put(json, "room", room);
    ll_json_number(json, "colour", scene->palette.colours[ll_paint_role(shape->paint)]);
    ll_text_char(json, '}');
  }
  ll_text_put(json, "]}");
  json->failed |= scene->failed;
}
