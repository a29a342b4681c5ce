// The SDL window, event queue and frame loop of one element. The loop runs only while something changes.
// The shell decides which DOM events belong to the figure and pushes those.
#include <SDL.h>

#include "draw/pan_cache.h"
#include "host/host.h"
#include "session/input.h"

// Device pixels to a CSS pixel. While fingers move the picture, a denser one would look no sharper.
static const double MOVING_DENSITY = 2;

static struct {
  SDL_Window *window;
  ll_session *session;
  ll_scene scene;
  ll_pan_cache cache;
  int width, height; // of a picture at rest
  double ratio;
  double scale; // of the window, against that size; 0 until it is set
  Uint32 last_tick;
  bool awake;
  bool touch; // the last pointer was a finger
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

// Less is drawn while the reader holds the picture. Letting go is an event, and so brings an exact frame.
static bool present(bool only_moved) {
  ll_session *session = app.session;
  const bool held = session->finger_count > 0 && !session->view.grip.kind, panning = held && session->finger_count == 1;
  const double lower = MOVING_DENSITY / emscripten_get_device_pixel_ratio();
  // Stretching a picture blurs it a little, which a small saving is not worth.
  const double scale = held && session->moved && app.touch && lower <= 0.8 ? lower : 1;
  if (scale != app.scale || !panning || !only_moved) ll_pan_cache_drop(&app.cache);
  if (scale != app.scale)
    SDL_SetWindowSize(app.window, (int)(app.width * scale + 0.5), (int)(app.height * scale + 0.5));
  app.scale = scale;
  SDL_Surface *frame = SDL_GetWindowSurface(app.window);
  if (!frame) return false;
  const ll_surface surface = {frame->pixels, frame->w, frame->h, app.ratio * scale};
  const ll_camera exact = session->view.camera;
  session->view.camera = ll_pan_cache_follow(&app.cache, exact, surface.ratio);
  ll_session_draw(session, &app.scene);
  session->view.camera = exact;
  const bool whole =
      panning ? ll_pan_cache_rasterise(&app.cache, &app.scene, surface) : ll_rasterise(&app.scene, surface);
  return SDL_UpdateWindowSurface(app.window) == 0 && whole;
}

// Runs a frame now. The loop calls it too.
LL_EXPORT void window_frame(void) {
  bool only_moved = !app.session->dirty && app.session->motion.glide >= 1 && app.session->motion.step >= 1;
  for (SDL_Event event; SDL_PollEvent(&event); only_moved &= event.type == SDL_FINGERMOTION) dispatch(&event);
  const Uint32 now = SDL_GetTicks();
  const bool moving = ll_session_tick(app.session, (now - app.last_tick) / 1000.0);
  app.last_tick = now;
  const bool drawn = !app.session->dirty || app.ratio == 0 || present(only_moved);
  app.session->dirty = false;
  if (moving != app.awake) (moving ? emscripten_resume_main_loop : emscripten_pause_main_loop)();
  app.awake = moving;
  tell_shell(drawn);
}

// Asks for a frame. Each resume schedules one, hence the flag.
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
}

// In device pixels. A size of 0 stops the drawing until the figure is shown again.
LL_EXPORT void window_resize(int width, int height, double ratio) {
  app.ratio = width > 0 && height > 0 ? ratio : 0;
  if (app.ratio == 0) return;
  app.width = width;
  app.height = height;
  app.scale = 0;
  ll_session_resize(app.session, width / ratio, height / ratio);
  app.session->dirty = true;
}

static void push(SDL_Event event) {
  SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
  window_wake();
}

// Places are in the scene's pixels, and the flags travel as the device's id.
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
