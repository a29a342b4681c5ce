// Joins the marks and the clip to a session.
#include <math.h>
#include <stdlib.h>

#include "draw/font.h"
#include "marks/clip.h"
#include "marks/labels.h"
#include "marks/pointer.h"
#include "marks/tool.h"
#include "session/addon.h"
#include "session/keys.h"

// A figure that a program has opened has no edits to undo.
static void prepare(ll_session *session, ll_edit how) {
  ll_marks *marks = session->marks;
  if (!marks || (session->model && how != LL_BY_PROGRAM && how != LL_BY_AUTHOR)) return;
  if (session->model && ll_span_equals(ll_state_get(&session->state, "marks"), ll_text_span(&marks->list.source)))
    return;
  ll_history_free(&marks->history);
  marks->chosen = -1;
  marks->holding = marks->started = false;
}

static void read_keys(ll_session *session, bool new_problem) {
  const ll_state *state = &session->state;
  if (!session->marks && !ll_state_has(state, "marks") && !ll_state_has(state, "clip")) return;
  ll_marks *marks = ll_marks_of(session);
  session->state.failed |= !marks;
  if (!marks) return;
  if (!ll_span_equals(ll_state_get(state, "marks"), ll_text_span(&marks->list.source)))
    session->state.failed |= !ll_mark_list_read(&marks->list, ll_state_get(state, "marks"));
  if (marks->chosen >= (int)marks->list.marks.count) marks->chosen = -1;
  marks->holding &= !new_problem;
  // A row's name or colour is an edit apart from the label or the drag before it.
  if (new_problem) marks->history.open &= marks->naming, marks->typing = -1;
  marks->naming = new_problem ? session->typing : marks->naming && marks->typing < 0 && !session->view.grip.kind;
  for (size_t i = 0; i < marks->list.marks.count; i++)
    session->lettering |= !ll_font_has(ll_mark_label(&marks->list, &marks->list.marks.items[i]));
  const ll_rect *clip = &marks->clip;
  marks->clipped = ll_read_rect(state, "clip", &marks->clip) && clip->x1 < clip->x2 && clip->y1 < clip->y2;
  if (!session->link_error.code) session->link_error = marks->list.fault;
  if (!session->link_error.code && !marks->clipped && ll_state_has(state, "clip"))
    session->link_error = ll_fault_about(LL_BAD_KEY, ll_span_of("clip"));
  ll_tool_record(session);
}

static const ll_marks *in_force(const ll_session *session) { return ll_marks_aside(session) ? NULL : session->marks; }

static ll_rect joined(ll_rect a, ll_rect b) {
  return (ll_rect){LL_MIN(a.x1, b.x1), LL_MIN(a.y1, b.y1), LL_MAX(a.x2, b.x2), LL_MAX(a.y2, b.y2)};
}

static ll_wide longer_side(ll_rect rect) { return LL_MAX(rect.x2 - rect.x1, rect.y2 - rect.y1); }

// Fit takes in each mark that leaves the figure large enough to see. A step keeps closer to what it is about.
static void frame(const ll_session *session, ll_framing *framing) {
  const ll_marks *marks = in_force(session);
  if (!marks) return;
  const bool clipped = ll_marks_clip(marks), editing = marks->tool != LL_NO_TOOL;
  if (clipped) ll_clip_frame(session, framing);
  else if (marks->holding) framing->rect = joined(framing->rect, marks->held);
  const ll_rect figure = framing->rect;
  const ll_wide longest = longer_side(figure) * (session->view.chapter < 0 ? 6 : 2);
  bool labelled = editing;
  for (size_t i = 0; i < marks->list.marks.count && !editing; i++) {
    const ll_mark *mark = &marks->list.marks.items[i];
    const ll_rect rect = ll_rect_between(mark->from, mark->to);
    if (mark->fault.code || longer_side(joined(figure, rect)) > longest) continue;
    if (!clipped) framing->rect = joined(framing->rect, rect);
    labelled |= ll_shows_label(marks, mark, &session->view);
  }
  if (labelled && clipped) framing->margin.bottom = fmax(framing->margin.bottom, 32);
}

// The lab sees no pointer outside the clip, and no grip that is the tool's.
static void hide_pointer(const ll_marks *marks, ll_view *view) {
  if (marks->tool != LL_NO_TOOL) view->grip = (ll_grip){0}, view->interactive = view->drawing = false;
  if (ll_marks_clip(marks) && !view->grip.kind)
    view->pointing &= ll_area_holds(ll_camera_area(&view->camera, marks->clip), view->pointer);
}

static bool draw_under(const ll_session *session, ll_view *view, ll_scene *scene) {
  const ll_marks *marks = in_force(session);
  if (!marks) return false;
  hide_pointer(marks, view);
  view->pointing &= marks->tool == LL_NO_TOOL;
  if (ll_marks_clip(marks)) ll_clip_begin(marks, &view->camera, scene);
  for (size_t i = 0; i < marks->list.marks.count; i++) {
    const ll_sight sight = ll_sight_of(marks, &marks->list.marks.items[i], &view->camera);
    if (sight.seen && sight.kind == LL_POINT_MARK) ll_reserve(scene, sight.area);
  }
  return false;
}

// From the bottom up: the figure, cut to the clip; the marks; the lab's labels and cards; the marks' labels.
static void draw_over(const ll_session *session, const ll_view *view, ll_scene *scene) {
  const ll_marks *marks = in_force(session);
  if (!marks || (marks->list.marks.count == 0 && !marks->clipped && marks->tool == LL_NO_TOOL)) return;
  const size_t count = marks->list.marks.count;
  ll_sight *sights = calloc(count + 1, sizeof *sights);
  scene->failed |= !sights;
  if (!sights) return;
  LL_LIST(ll_shape) raised = {0};
  size_t kept = 0;
  for (size_t i = 0; i < scene->shapes.count; i++) {
    const ll_shape shape = scene->shapes.items[i];
    if (shape.raised) scene->failed |= !LL_PUSH(&raised, shape);
    else scene->shapes.items[kept++] = shape;
  }
  scene->shapes.count = kept;
  scene->raising = false;
  if (ll_marks_clip(marks)) ll_clip_cut(marks, &view->camera, scene);
  for (size_t i = 0; i < count; i++) {
    sights[i] = ll_sight_of(marks, &marks->list.marks.items[i], &view->camera);
    if (sights[i].seen) ll_draw_mark(scene, &sights[i], ll_mark_role(&marks->list.marks.items[i]));
  }
  for (size_t i = 0; i < raised.count; i++) scene->failed |= !LL_PUSH(&scene->shapes, raised.items[i]);
  ll_draw_mark_labels(marks, sights, view, scene);
  if (marks->tool != LL_NO_TOOL) ll_marks_draw_handles(marks, &session->view, scene);
  free(raised.items);
  free(sights);
}

static bool handle(ll_session *session, ll_view *view, ll_gesture gesture) {
  const ll_marks *marks = in_force(session);
  if (!marks) return false;
  // A press just outside the clip is meant for a lattice point on its edge.
  const bool outside =
      ll_marks_clip(marks) && (gesture == LL_TAP || gesture == LL_GRAB) &&
      !ll_area_holds(ll_grown(ll_camera_area(&view->camera, marks->clip),
                              (marks->tool == LL_NO_TOOL ? session->lab->picks_cells : marks->tool == LL_CELL_TOOL)
                                  ? 0
                                  : view->camera.unit * 0.45),
                     view->pointer);
  if (marks->tool != LL_NO_TOOL && !outside) ll_marks_handle(session, view, gesture);
  return outside || marks->tool != LL_NO_TOOL;
}

static bool describe(const ll_session *session, ll_view *view, ll_text *json) {
  (void)json;
  if (in_force(session)) hide_pointer(session->marks, view);
  return false;
}

const ll_addon ll_marks_addon = {.prepare = prepare,
                                 .read = read_keys,
                                 .frame = frame,
                                 .draw_under = draw_under,
                                 .draw_over = draw_over,
                                 .handle = handle,
                                 .describe = describe,
                                 .close = ll_marks_free};
