// The SDL window, event queue and frame loop of one element. The loop runs only while something changes.
// The shell decides which DOM events belong to the figure and pushes those.
#include <SDL.h>

#include "draw/pan_cache.h"
#include "host/host.h"
#include "session/session.h"

// While fingers move the picture or a thing in it, more device pixels than this to a CSS pixel would look no sharper.
static const double MOVING_DENSITY = 2;

static struct {
  SDL_Window *window;
  ll_session *session;
  ll_scene scene;
  ll_pan_cache cache;
  ll_stamps stamps;
  int width, height; // This is the size of a picture at rest, in device pixels.
  double ratio;
  double scale; // The window has that size times this scale, which is 0 until it is set.
  Uint32 last_tick;
  bool awake;
  bool touch; // The last pointer was a finger.
} app;

// clang-format off
EM_JS(void, tell_shell, (bool drawn), { Module['onFrame'](drawn); })
// clang-format on

static const SDL_Keycode keycodes[] = {
    [LL_LEFT] = SDLK_LEFT,    [LL_RIGHT] = SDLK_RIGHT,    [LL_UPWARD] = SDLK_UP, [LL_DOWNWARD] = SDLK_DOWN,
    [LL_ZOOM_IN] = SDLK_PLUS, [LL_ZOOM_OUT] = SDLK_MINUS, [LL_FIT] = SDLK_0,     [LL_CHOOSE] = SDLK_RETURN,
    [LL_HOLD] = SDLK_SPACE,   [LL_RELEASE] = SDLK_ESCAPE};

// SDL has no event for a cancelled or departing pointer.
static const Uint32 pointer_types[] = {[LL_DOWN] = SDL_FINGERDOWN,
                                       [LL_MOVE] = SDL_FINGERMOTION,
                                       [LL_UP] = SDL_FINGERUP,
                                       [LL_CANCEL] = SDL_USEREVENT,
                                       [LL_LEAVE] = SDL_USEREVENT + 1};

static void dispatch(const SDL_Event *event) {
  for (int action = 0; action < LL_COUNT(pointer_types); action++) {
    if (event->type != pointer_types[action]) continue;
    const SDL_TouchFingerEvent *touch = &event->tfinger;
    app.touch = touch->touchId & LL_TOUCH;
    ll_input_pointer(app.session, (ll_pointer_action)action, (ll_finger){(int)touch->fingerId, {touch->x, touch->y}},
                     (int)touch->touchId);
  }
  for (int command = 0; event->type == SDL_KEYDOWN && command < LL_COUNT(keycodes); command++)
    if (event->key.keysym.sym == keycodes[command])
      ll_input_command(app.session, (ll_command)command, event->key.keysym.mod & KMOD_SHIFT);
  if (event->type == SDL_MULTIGESTURE) {
    const ll_spot at = {event->mgesture.x, event->mgesture.y};
    ll_session_move(app.session, at, at, event->mgesture.dDist, false);
  }
}

// While the reader holds the picture, it is drawn from the pan cache or with fewer pixels. Letting go is an event, so
// an exact frame follows it.
static bool present(bool only_moved) {
  ll_session *session = app.session;
  const int fingers = ll_input_finger_count(session);
  const bool panning = fingers == 1 && !ll_session_view(session)->grip.kind;
  const double moving_scale = MOVING_DENSITY / emscripten_get_device_pixel_ratio();
  // Stretching a picture blurs it a little, which a small saving is not worth.
  const double scale =
      fingers > 0 && ll_input_is_dragging(session) && app.touch && moving_scale <= 0.8 ? moving_scale : 1;
  if (scale != app.scale || !panning || !only_moved) ll_pan_cache_drop(&app.cache);
  if (scale != app.scale)
    SDL_SetWindowSize(app.window, (int)(app.width * scale + 0.5), (int)(app.height * scale + 0.5));
  app.scale = scale;
  SDL_Surface *frame = SDL_GetWindowSurface(app.window);
  if (!frame) return false;
  const ll_surface surface = {frame->pixels, frame->w, frame->h, app.ratio * scale, &app.stamps};
  const ll_camera camera = ll_pan_cache_follow(&app.cache, ll_session_view(session)->camera, surface.ratio);
  ll_session_draw_through(session, camera, &app.scene);
  const bool complete =
      panning ? ll_pan_cache_rasterise(&app.cache, &app.scene, surface) : ll_rasterise(&app.scene, surface);
  return SDL_UpdateWindowSurface(app.window) == 0 && complete;
}

// Runs a frame now. The loop calls it too.
LL_EXPORT void window_frame(void) {
  bool only_moved = !ll_session_needs_redraw(app.session) && !ll_session_is_animating(app.session);
  for (SDL_Event event; SDL_PollEvent(&event); only_moved &= event.type == SDL_FINGERMOTION) dispatch(&event);
  const Uint32 now = SDL_GetTicks();
  const bool moving = ll_session_tick(app.session, (now - app.last_tick) / 1000.0);
  app.last_tick = now;
  const bool drawn = !ll_session_needs_redraw(app.session) || app.ratio == 0 || present(only_moved);
  ll_session_note_drawn(app.session);
  if (moving != app.awake) (moving ? emscripten_resume_main_loop : emscripten_pause_main_loop)();
  app.awake = moving;
  tell_shell(drawn);
}

// Asks for a frame. Every resume of the loop schedules one, so a loop that is awake must not be resumed again.
LL_EXPORT void window_wake(void) {
  if (app.awake) return;
  app.awake = true;
  app.last_tick = SDL_GetTicks();
  emscripten_resume_main_loop();
}

LL_EXPORT bool window_open(ll_session *session) {
  // A title would overwrite the page's.
  if (SDL_VideoInit(NULL) != 0 || !(app.window = SDL_CreateWindow(NULL, 0, 0, 1, 1, 0))) return false;
  app.session = session;
  emscripten_set_main_loop(window_frame, 0, false);
  emscripten_pause_main_loop();
  return true;
}

LL_EXPORT void window_close(void) {
  emscripten_cancel_main_loop();
  SDL_DestroyWindow(app.window);
  SDL_VideoQuit();
  ll_scene_free(&app.scene);
  ll_pan_cache_drop(&app.cache);
  ll_stamps_free(&app.stamps);
}

// The size is in device pixels. A size of 0 stops the drawing until the figure is shown again.
LL_EXPORT void window_resize(int width, int height, double ratio) {
  app.ratio = width > 0 && height > 0 ? ratio : 0;
  if (app.ratio == 0) return;
  app.width = width;
  app.height = height;
  app.scale = 0;
  ll_session_resize(app.session, width / ratio, height / ratio);
  ll_session_request_redraw(app.session);
}

static void push(SDL_Event event) {
  SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
  window_wake();
}

// Positions are in the scene's pixels. SDL's event has no field for the flags, so they go in the device's id.
LL_EXPORT void window_pointer(ll_pointer_action action, int id, float x, float y, ll_pointer_flag flags) {
  push((SDL_Event){.tfinger = {.type = pointer_types[action], .touchId = flags, .fingerId = id, .x = x, .y = y}});
}

LL_EXPORT void window_zoom(float x, float y, float factor) {
  push((SDL_Event){.mgesture = {.type = SDL_MULTIGESTURE, .dDist = factor, .x = x, .y = y}});
}

LL_EXPORT void window_command(ll_command command, bool shift) {
  push((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = keycodes[command], .mod = shift ? KMOD_SHIFT : 0}}});
}

LL_EXPORT bool window_grabs(float x, float y) { return ll_input_would_grab(app.session, (ll_spot){x, y}, LL_TOUCH); }

LL_EXPORT bool window_moving(void) { return app.awake; }
