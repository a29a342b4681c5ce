#include "exercise/question.h"

#include <math.h>

#include "exercise/exercise.h"

static const ll_exercise *asked_exercise(const ll_session *session) {
  const ll_exercise *exercise = ll_exercise_of(session);
  return exercise->asking ? exercise : NULL;
}

// Finds the place under the pointer, and returns whether the reader may mark it.
static bool pointed_place(const ll_session *session, const ll_view *view, ll_point *place) {
  const ll_exercise *exercise = ll_exercise_of(session);
  *place = (ll_session_lab(session)->picks_cells ? ll_camera_cell : ll_camera_nearest)(&view->camera, view->pointer);
  return view->pointing && exercise->answerable && !ll_sheet_is_right(&exercise->sheet) &&
         ll_on_board(&exercise->sheet.tried.question, *place);
}

// Returns the view without its step, its pointer and its handles.
static ll_view plain_view(const ll_view *view) {
  return (ll_view){.camera = view->camera,
                   .layers = view->layers,
                   .layers_chosen = view->layers_chosen,
                   .chapter = -1,
                   .phase = 1,
                   .styles = view->styles,
                   .style_count = view->style_count};
}

void ll_question_frame(const ll_session *session, ll_framing *framing) {
  const ll_exercise *exercise = asked_exercise(session);
  const ll_view view = plain_view(ll_session_view(session));
  if (exercise)
    *framing =
        ll_session_lab(session)->exercise->frame(ll_session_model(session), &exercise->sheet.tried.question, &view);
}

static void draw_pointed(const ll_session *session, const ll_camera *camera, ll_point place, ll_scene *scene) {
  if (ll_session_lab(session)->picks_cells) {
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

bool ll_question_draw(const ll_session *session, ll_view *view, ll_scene *scene) {
  const ll_exercise *exercise = asked_exercise(session);
  if (!exercise) return false;
  const ll_view plain = plain_view(view);
  ll_session_lab(session)->exercise->draw(ll_session_model(session), &exercise->sheet.tried, &plain, scene);
  ll_point place;
  if (pointed_place(session, view, &place)) draw_pointed(session, &view->camera, place, scene);
  return true;
}

// Only a tap marks. Nothing can be grabbed, so a finger that moves scrolls the page.
bool ll_question_handle(ll_session *session, ll_view *view, ll_gesture gesture) {
  const ll_exercise *exercise = asked_exercise(session);
  ll_point place;
  if (!exercise || gesture != LL_TAP || !pointed_place(session, view, &place)) return exercise != NULL;
  ll_sheet sheet = exercise->sheet;
  ll_toggle_mark(&sheet.tried, place);
  sheet.draft = true;
  ll_text text = {0};
  ll_sheet_write(&sheet, ll_session_lab(session), &text);
  ll_state_adopt(ll_session_editable_keys(session), "try", &text);
  return true;
}

static const char *phase_of(const ll_exercise *exercise) {
  const ll_sheet *sheet = &exercise->sheet;
  if (sheet->tried.question.too_large) return LL_NAME(phase, "large");
  if (!exercise->answerable) return LL_NAME(phase, "bad");
  if (sheet->draft) return LL_NAME(phase, "open");
  return sheet->tried.error ? LL_NAME(phase, "wrong") : LL_NAME(phase, "right");
}

static void write_place(const ll_try *tried, ll_point place, const char *key, ll_text *json) {
  ll_json_open(json, key, '{');
  LL_RECORD(json, place, LL_INT(x, place.x), LL_INT(y, place.y));
  ll_json_bool(json, "marked", ll_is_marked(tried, place));
  ll_text_char(json, '}');
}

bool ll_question_describe(const ll_session *session, ll_view *view, ll_text *json) {
  const ll_exercise *exercise = asked_exercise(session);
  if (!exercise) return false;
  const ll_lab_exercise *rules = ll_session_lab(session)->exercise;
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
  rules->ask(ll_session_model(session), &tried->question, json);
  ll_text_char(json, '}');
  if (tried->error) {
    ll_json_open(json, "hint", '{');
    rules->hint(ll_session_model(session), tried, json);
    ll_text_char(json, '}');
  }
  ll_text_char(json, '}');
  return true;
}
