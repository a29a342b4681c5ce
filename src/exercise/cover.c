#include "exercise/cover.h"

#include <math.h>

#include "exercise/exercise.h"

static const ll_exercise *covering(const ll_session *session) {
  return session->exercise && session->exercise->covered ? session->exercise : NULL;
}

// The place under the pointer, if the reader may mark it.
static bool pointed_place(const ll_session *session, const ll_view *view, ll_point *place) {
  const ll_exercise *exercise = session->exercise;
  *place = (session->lab->picks_cells ? ll_camera_cell : ll_camera_nearest)(&view->camera, view->pointer);
  return view->pointing && exercise->posed && !ll_sheet_is_right(&exercise->sheet) &&
         ll_on_board(&exercise->sheet.tried.question, *place);
}

// With no step, no pointer and no handles.
static ll_view still(const ll_view *view) {
  return (ll_view){.camera = view->camera,
                   .layers = view->layers,
                   .layers_chosen = view->layers_chosen,
                   .chapter = -1,
                   .phase = 1,
                   .outlines_only = view->outlines_only,
                   .styles = view->styles,
                   .style_count = view->style_count};
}

void ll_cover_frame(const ll_session *session, ll_framing *framing) {
  const ll_exercise *exercise = covering(session);
  const ll_view view = still(&session->view);
  if (exercise) *framing = session->lab->exercise->frame(session->model, &exercise->sheet.tried.question, &view);
}

static void draw_pointed(const ll_session *session, const ll_camera *camera, ll_point place, ll_scene *scene) {
  if (session->lab->picks_cells) {
    const ll_rect cell = {place.x, place.y, place.x + 1, place.y + 1};
    ll_draw_frame(scene, ll_camera_area(camera, cell), 3, LL_SOLID(LL_STAR));
    return;
  }
  const ll_spot spot = ll_camera_spot(camera, place.x, place.y);
  const double radius = fmax(8, fmin(camera->unit / 2, 18));
  ll_draw_disc(scene, spot, radius, 2, LL_SOLID(LL_STAR));
  ll_try_label_near(scene, spot, radius * 0.8, (ll_style){ll_label_size(scene), LL_TEXT, 0, 0, true},
                    LL_PHRASE("(#, #)", place.x, place.y).text);
}

bool ll_cover_draw(const ll_session *session, ll_view *view, ll_scene *scene) {
  const ll_exercise *exercise = covering(session);
  if (!exercise) return false;
  const ll_view plain = still(view);
  session->lab->exercise->draw(session->model, &exercise->sheet.tried, &plain, scene);
  ll_point place;
  if (pointed_place(session, view, &place)) draw_pointed(session, &view->camera, place, scene);
  return true;
}

// Only a tap marks. Nothing can be grabbed, so a finger that moves scrolls the page.
bool ll_cover_handle(ll_session *session, ll_view *view, ll_gesture gesture) {
  const ll_exercise *exercise = covering(session);
  ll_point place;
  if (!exercise || gesture != LL_TAP || !pointed_place(session, view, &place)) return exercise != NULL;
  ll_sheet sheet = exercise->sheet;
  ll_toggle_mark(&sheet.tried, place);
  sheet.draft = true;
  ll_text text = {0};
  ll_sheet_write(&sheet, session->lab, &text);
  ll_state_adopt(&session->state, "try", &text);
  return true;
}

static const char *phase_of(const ll_exercise *exercise) {
  const ll_sheet *sheet = &exercise->sheet;
  if (sheet->tried.question.too_large) return LL_NAME(phase, "large");
  if (!exercise->posed) return LL_NAME(phase, "bad");
  if (sheet->draft) return LL_NAME(phase, "open");
  return sheet->tried.error ? LL_NAME(phase, "wrong") : LL_NAME(phase, "right");
}

static void write_place(const ll_try *tried, ll_point place, const char *key, ll_text *json) {
  ll_json_open(json, key, '{');
  LL_RECORD(json, place, LL_INT(x, place.x), LL_INT(y, place.y));
  ll_json_bool(json, "marked", ll_is_marked(tried, place));
  ll_text_char(json, '}');
}

bool ll_cover_describe(const ll_session *session, ll_view *view, ll_text *json) {
  const ll_exercise *exercise = covering(session);
  if (!exercise) return false;
  const ll_lab_exercise *rules = session->lab->exercise;
  const ll_sheet *sheet = &exercise->sheet;
  const ll_try *tried = &sheet->tried;
  ll_json_open(json, "task", '{');
  ll_json_string(json, "phase", phase_of(exercise));
  ll_json_bool(json, "locked", ll_exercise_is_locked(exercise));
  ll_json_bool(json, "typed", tried->question.typed);
  ll_json_bool(json, "seeded", exercise->seeded);
  ll_json_bool(json, "peeked", sheet->peeked);
  ll_json_number(json, "checks", sheet->checks);
  if (tried->counted) ll_json_integer(json, "count", tried->count);
  ll_json_open(json, "marks", '[');
  LL_EACH_PLACE(place, &tried->question) {
    if (ll_is_marked(tried, place)) write_place(tried, place, NULL, json);
  }
  ll_text_char(json, ']');
  ll_point pointed;
  if (pointed_place(session, view, &pointed)) write_place(tried, pointed, "pointed", json);
  ll_json_open(json, "ask", '{');
  rules->ask(session->model, &tried->question, json);
  ll_text_char(json, '}');
  if (tried->error) {
    ll_json_open(json, "hint", '{');
    rules->hint(session->model, tried, json);
    ll_text_char(json, '}');
  }
  ll_text_char(json, '}');
  return true;
}
