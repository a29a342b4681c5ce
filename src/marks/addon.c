#include "marks/addon.h"

#include <math.h>
#include <stdlib.h>

#include "marks/clip.h"
#include "marks/labels.h"
#include "marks/pointer.h"
#include "session/keys.h"

static void *open_marks(void) {
  ll_marks *marks = malloc(sizeof *marks);
  if (marks) *marks = (ll_marks){.tool = LL_NO_TOOL, .colour = -1, .chosen = -1, .typed_label = -1};
  return marks;
}

static void close_marks(void *data) {
  ll_marks *marks = data;
  ll_mark_list_free(&marks->list);
  free(marks);
}

static bool key_has_changed(const ll_session *session) {
  return !ll_span_equals(ll_state_get(ll_session_keys(session), "marks"),
                         ll_text_span(&ll_marks_of(session)->list.source));
}

// When marks come from anywhere but the tool, the chosen position may name another mark, so the choice is dropped.
static void prepare(ll_session *session, ll_edit how) {
  ll_marks *marks = ll_marks_of(session);
  if (how == LL_BY_UNDO) {
    marks->chosen = -1;
    marks->refusal = (ll_fault){0};
  }
  if (ll_session_model(session) && (ll_is_by_user(how) || !key_has_changed(session))) return;
  marks->chosen = -1;
  marks->keeps_frame = marks->has_first_tap = false;
}

static void read_keys(ll_session *session, bool new_problem) {
  ll_state *state = ll_session_editable_keys(session);
  ll_marks *marks = ll_marks_of(session);
  if (key_has_changed(session)) state->failed |= !ll_mark_list_read(&marks->list, ll_state_get(state, "marks"));
  if (marks->chosen >= (int)marks->list.marks.count) marks->chosen = -1;
  marks->keeps_frame &= !new_problem;
  for (size_t i = 0; i < marks->list.marks.count; i++)
    ll_session_note_label(session, ll_mark_label(&marks->list, &marks->list.marks.items[i]));
  const ll_rect *clip = &marks->clip;
  marks->has_clip = ll_read_rect(state, "clip", &marks->clip) && clip->x1 < clip->x2 && clip->y1 < clip->y2;
  ll_session_report_fault(session, marks->list.fault);
  if (!marks->has_clip && ll_state_has(state, "clip")) ll_session_report_bad_key(session, "clip");
}

static const ll_marks *shown_marks(const ll_session *session) {
  return ll_step_hides_marks(session) ? NULL : ll_marks_of(session);
}

// Fit takes in each mark that leaves the figure large enough to see. During a step it takes in only nearer ones.
static void frame(const ll_session *session, ll_framing *framing) {
  const ll_marks *marks = shown_marks(session);
  if (!marks) return;
  const bool clipped = ll_marks_clipping(marks), editing = marks->tool != LL_NO_TOOL;
  if (clipped) ll_clip_frame(session, framing);
  else if (marks->keeps_frame) framing->rect = ll_rect_union(framing->rect, marks->kept_frame);
  const ll_rect figure = framing->rect;
  const ll_wide longest = ll_longer_side(figure) * (ll_session_view(session)->chapter < 0 ? 6 : 2);
  bool labelled = editing;
  for (size_t i = 0; i < marks->list.marks.count && !editing; i++) {
    const ll_mark *mark = &marks->list.marks.items[i];
    const ll_rect rect = ll_rect_between(mark->from, mark->to);
    if (mark->fault.code || ll_longer_side(ll_rect_union(figure, rect)) > longest) continue;
    if (!clipped) framing->rect = ll_rect_union(framing->rect, rect);
    labelled |= *ll_mark_label(&marks->list, mark) != '\0';
  }
  if (labelled && clipped) framing->margin.bottom = fmax(framing->margin.bottom, 32);
}

// The lab sees no pointer outside the clip, and no grip that is the tool's.
static void hide_pointer(const ll_marks *marks, ll_view *view) {
  if (marks->tool != LL_NO_TOOL) view->grip = (ll_grip){0}, view->interactive = view->drawing = false;
  if (ll_marks_clipping(marks) && !view->grip.kind)
    view->pointing &= ll_area_holds(ll_camera_area(&view->camera, marks->clip), view->pointer);
}

static bool draw_under(const ll_session *session, ll_view *view, ll_scene *scene) {
  const ll_marks *marks = shown_marks(session);
  if (!marks) return false;
  hide_pointer(marks, view);
  view->pointing &= marks->tool == LL_NO_TOOL;
  if (ll_marks_clipping(marks)) ll_clip_begin(marks, &view->camera, scene);
  for (size_t i = 0; i < marks->list.marks.count; i++) {
    const ll_visible_part visible = ll_visible_part_of(marks, &marks->list.marks.items[i], &view->camera);
    if (visible.seen && visible.kind == LL_POINT_MARK) ll_reserve(scene, visible.area);
  }
  return false;
}

// The figure, cut to the clip, lies at the bottom. Then come the marks, the lab's labels and the marks' labels.
static void draw_over(const ll_session *session, const ll_view *view, ll_scene *scene) {
  const ll_marks *marks = shown_marks(session);
  if (!marks || (marks->list.marks.count == 0 && !marks->has_clip && marks->tool == LL_NO_TOOL)) return;
  const size_t count = marks->list.marks.count;
  ll_visible_part *visible_parts = calloc(count + 1, sizeof *visible_parts);
  scene->failed |= !visible_parts;
  if (!visible_parts) return;
  LL_LIST(ll_shape) raised = {0};
  size_t kept = 0;
  for (size_t i = 0; i < scene->shapes.count; i++) {
    const ll_shape shape = scene->shapes.items[i];
    if (shape.raised) scene->failed |= !LL_PUSH(&raised, shape);
    else scene->shapes.items[kept++] = shape;
  }
  scene->shapes.count = kept;
  scene->raising = false;
  if (ll_marks_clipping(marks)) ll_clip_cut(marks, &view->camera, scene);
  for (size_t i = 0; i < count; i++) {
    visible_parts[i] = ll_visible_part_of(marks, &marks->list.marks.items[i], &view->camera);
    if (visible_parts[i].seen) ll_draw_mark(scene, &visible_parts[i], ll_mark_role(&marks->list.marks.items[i]));
  }
  for (size_t i = 0; i < raised.count; i++) scene->failed |= !LL_PUSH(&scene->shapes, raised.items[i]);
  ll_draw_mark_labels(marks, visible_parts, view, scene);
  if (marks->tool != LL_NO_TOOL) ll_marks_draw_handles(marks, ll_session_view(session), scene);
  free(raised.items);
  free(visible_parts);
}

static bool handle(ll_session *session, ll_view *view, ll_gesture gesture) {
  const ll_marks *marks = shown_marks(session);
  if (!marks) return false;
  // A press just outside the clip is meant for a lattice point on its edge.
  const bool picks_cells =
      marks->tool == LL_NO_TOOL ? ll_session_lab(session)->picks_cells : marks->tool == LL_CELL_TOOL;
  const ll_area reachable =
      ll_grown(ll_camera_area(&view->camera, marks->clip), picks_cells ? 0 : view->camera.unit * 0.45);
  const bool outside =
      ll_marks_clipping(marks) && (gesture == LL_TAP || gesture == LL_GRAB) && !ll_area_holds(reachable, view->pointer);
  if (marks->tool != LL_NO_TOOL && !outside) ll_marks_handle(session, view, gesture);
  return outside || marks->tool != LL_NO_TOOL;
}

static bool describe(const ll_session *session, ll_view *view, ll_text *json) {
  (void)json;
  if (shown_marks(session)) hide_pointer(ll_marks_of(session), view);
  return false;
}

const ll_addon ll_marks_addon = {.open = open_marks,
                                 .close = close_marks,
                                 .prepare = prepare,
                                 .read = read_keys,
                                 .frame = frame,
                                 .draw_under = draw_under,
                                 .draw_over = draw_over,
                                 .handle = handle,
                                 .describe = describe};
