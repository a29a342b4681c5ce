#include "support/actions.h"

#include "session/session.h"

static const char *const figures[] = {
    "lab=carpet",
    "lab=carpet&side=1",
    "lab=carpet&side=3^39&cell=4052555153018976266,1350851717672992089",
    "lab=carpet&side=4^31&base=4&hole=2&scale=16",
    "lab=carpet&side=9^19&base=9&hole=7&show=characters,coordinates",
    "lab=lines",
    "lab=lines&lines=100000,1,100000;99999,1,-100000&pair=1,2",
    "lab=lines&lines=1e9,999999999,1e9;999999999,999999998,-1e9;1e9,999999999,-1e9;x=0;y=0&line=1",
    "lab=lines&lines=y=x;y=x;2y=2x+1;x=3;y=-x&show=lines,labels,crossings,stars,box,characters",
    "lab=lines&lines=y=1",
    "lab=squares",
    "lab=squares&grid=1e9x1e9&square=499999999,500000000,1,1",
    "lab=squares&grid=1e9x1;0x5;7x9&area=all",
    "lab=squares&grid=40x30&area=even&box=30",
};

static const char *const edits[] = {"lab=carpet",
                                    "lab=lines",
                                    "lab=squares",
                                    "lab=nothing",
                                    "v=2",
                                    "v",
                                    "side=81",
                                    "side=80",
                                    "side=",
                                    "base=5",
                                    "base",
                                    "hole=3",
                                    "cell=4,4",
                                    "scale=3",
                                    "window=0,2,1,2",
                                    "chars=01",
                                    "lines=x=1;y=2",
                                    "lines=x=1;y=;x+y=4",
                                    "lines=",
                                    "lines=[[1,0,0],[0,1,0],[1,1,-7]]",
                                    "line=1",
                                    "line=2",
                                    "pair=2,1",
                                    "point=1,2",
                                    "grid=5x8;2x2",
                                    "grid=3x;6x6",
                                    "grid=0x0",
                                    "row=2",
                                    "area=all",
                                    "area=even",
                                    "area=none",
                                    "square=2,1",
                                    "box=3",
                                    "step",
                                    "show=",
                                    "show",
                                    "theme=dark",
                                    "step=pairs.2",
                                    "step=rows.3",
                                    "step=flip.2",
                                    "step=matrix.2",
                                    "step=formula.4",
                                    "step=mirror.1",
                                    "step=recursion.3",
                                    "step=substitution.30",
                                    "step=start",
                                    "step=fill.14",
                                    "step=compare.1",
                                    "step=goal.2",
                                    "step=boxes.3",
                                    "step=boxes.7",
                                    "step=overflow.1"};

int take_byte(ll_span *bytes) { return bytes->at < bytes->end ? (uint8_t)*bytes->at++ : 0; }

const char *take_figure(ll_span *bytes) { return figures[take_byte(bytes) % LL_COUNT(figures)]; }

// Of any magnitude up to 2^119, so within the 37 digits that a link allows.
static ll_wide take_wide(ll_span *bytes) {
  const int factor = take_byte(bytes) - 128;
  return factor * ((ll_wide)1 << take_byte(bytes) % 112);
}

static void take_view(ll_span *bytes, ll_session *session) {
  const ll_wide x = take_wide(bytes), y = take_wide(bytes), width = take_wide(bytes), height = take_wide(bytes);
  ll_session_edit(session, ll_span_of(LL_PHRASE("view=#,#,#,#", x, y, x + width, y + height).text), LL_BY_PROGRAM);
}

// A captured pointer may be outside the frame.
static ll_spot take_spot(ll_span *bytes, const ll_camera *camera) {
  const int x = take_byte(bytes), y = take_byte(bytes);
  return (ll_spot){(x - 16) * camera->width / 224, (y - 16) * camera->height / 224};
}

static void take_pointer(ll_span *bytes, ll_session *session, int flags) {
  const int choice = take_byte(bytes);
  const ll_finger finger = {choice / 5 % 3, take_spot(bytes, &ll_session_view(session)->camera)};
  ll_input_pointer(session, (ll_pointer_action)(choice % 5), finger, flags);
}

static void take_drag(ll_span *bytes, ll_session *session, int flags) {
  const ll_spot from = take_spot(bytes, &ll_session_view(session)->camera),
                to = take_spot(bytes, &ll_session_view(session)->camera);
  ll_input_pointer(session, LL_DOWN, (ll_finger){0, from}, flags);
  ll_input_pointer(session, LL_MOVE, (ll_finger){0, to}, flags);
  ll_input_pointer(session, LL_UP, (ll_finger){0, to}, flags);
}

static void take_zoom(ll_span *bytes, ll_session *session, int notches) {
  const ll_spot at = take_spot(bytes, &ll_session_view(session)->camera);
  for (int i = 0; i < notches / 2 % 32; i++) ll_session_move(session, at, at, notches % 2 ? 5 : 0.2, false);
}

void take_action(ll_span *bytes, ll_session *session) {
  const int kind = take_byte(bytes) % 14, choice = take_byte(bytes);
  switch (kind) {
  case 0: take_view(bytes, session); break;
  case 1: take_zoom(bytes, session, choice); break;
  case 2: take_pointer(bytes, session, choice % 8); break;
  case 3: take_drag(bytes, session, choice % 8); break;
  case 4: ll_input_command(session, (ll_command)(choice / 2 % (LL_RELEASE + 1)), choice % 2); break;
  case 5: (choice % 2 ? ll_session_redo : ll_session_undo)(session); break;
  case 6: ll_session_pick_item(session, choice % 2 ? choice / 2 : take_wide(bytes)); break;
  case 7: ll_session_edit(session, ll_span_of(LL_PHRASE("step=#", choice % 64 + 1).text), LL_BY_USER); break;
  case 8: ll_session_tick(session, choice / 500.0); break;
  case 9: choice % 4 < 2 ? ll_session_end_edit(session) : ll_session_ask(session, choice % 2); break;
  case 10: ll_session_open(session, ll_span_of(take_figure(bytes)), (ll_span){0}); break;
  case 11:
    ll_input_set_pencil(session, choice % 2);
    ll_session_set_appearance(session, (ll_appearance){.animated = choice / 2 % 2, .colours = {-1, -1, -1, -1, -1}});
    break;
  default: ll_session_edit(session, ll_span_of(edits[choice % LL_COUNT(edits)]), (ll_edit)(take_byte(bytes) % 5));
  }
}
