// Stands in for the parts of SDL, and of Emscripten beneath it, that the figure must not use or has no use for.
// What is left of SDL is the window, its framebuffer, the event queue and the clock.
#include <SDL_pixels.h>
#include <stdbool.h>
#include <stddef.h>

// SDL's own DOM listeners would take the host page's keys, wheel and touches. The shell pushes the events instead,
// and sets the cursor by CSS.
void Emscripten_RegisterEventHandlers(void *window) {}
void Emscripten_UnregisterEventHandlers(void *window) {}
bool Emscripten_HandleCanvasResize(int type, const void *reserved, void *window) { return false; }
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}

// So the devices, whose state only those listeners would change, are idle.
int SDL_KeyboardInit(void) { return 0; }
void SDL_KeyboardQuit(void) {}
void *SDL_GetKeyboardFocus(void) { return NULL; }
void SDL_SetKeyboardFocus(void *window) {}
void SDL_ReleaseAutoReleaseKeys(void) {}
int SDL_MousePreInit(void) { return 0; }
void SDL_MousePostInit(void) {}
void SDL_MouseQuit(void) {}
void *SDL_GetMouseFocus(void) { return NULL; }
void SDL_SetMouseFocus(void *window) {}
int SDL_UpdateMouseCapture(int force_release) { return 0; }
void SDL_WarpMouseInWindow(void *window, int x, int y) {}
void SDL_PerformWarpMouseInWindow(void *window, int x, int y, int ignore_relative_mode) {}
int SDL_TouchInit(void) { return 0; }
void SDL_TouchQuit(void) {}
void SDL_GestureProcessEvent(void *event) {}

// With every hint at its default, the linker drops the GPU framebuffer and the event log.
const char *SDL_GetHint(const char *name) { return NULL; }
int SDL_GetHintBoolean(const char *name, int usual) { return usual; }
int SDL_SetHint(const char *name, const char *value) { return true; }
void SDL_AddHintCallback(const char *name, void *callback, void *context) {}
void SDL_DelHintCallback(const char *name, void *callback, void *context) {}

// Nothing listens for the window's own events: the shell knows when it has resized or hidden the figure.
int SDL_SendWindowEvent(void *window, Uint8 event, int data1, int data2) { return 0; }

// The framebuffer has one format, so the tables of all the others, and their palettes, can go.
Uint32 SDL_MasksToPixelFormatEnum(int bits, Uint32 red, Uint32 green, Uint32 blue, Uint32 alpha) {
  return SDL_PIXELFORMAT_XBGR8888;
}
SDL_bool SDL_PixelFormatEnumToMasks(Uint32 format, int *bits, Uint32 *red, Uint32 *green, Uint32 *blue, Uint32 *alpha) {
  *bits = 32;
  *red = 0xFF;
  *green = 0xFF00;
  *blue = 0xFF0000;
  *alpha = 0;
  return SDL_TRUE;
}
SDL_Palette *SDL_AllocPalette(int count) { return NULL; }
void SDL_FreePalette(SDL_Palette *palette) {}
int SDL_SetSurfacePalette(void *surface, SDL_Palette *palette) { return 0; }

// There is no renderer and no OpenGL context, and so no blitter.
void SDL_InvalidateMap(void *map) {}
void SDL_InvalidateAllBlitMap(void *surface) {}
int SDL_SetSurfaceBlendMode(void *surface, int mode) { return 0; }
void *SDL_GetRenderer(void *window) { return NULL; }
int SDL_TLSSet(unsigned id, const void *value, void (*destructor)(void *)) { return 0; }
void *SDL_TLSGet(unsigned id) { return NULL; }

// Failures are told by results. Nothing reads SDL's wording of them.
int SDL_SetError(const char *format, ...) { return -1; }
int SDL_Error(int code) { return -1; }

// The page keeps its title and never goes full screen, so the screen's size does not matter either.
void SDL_MinimizeWindow(void *window) {}
void emscripten_set_window_title(const char *title) {}
int emscripten_request_fullscreen_strategy(const char *target, bool defer, const void *strategy) { return -1; }
int emscripten_exit_fullscreen(void) { return -1; }
void emscripten_get_screen_size(int *width, int *height) { *width = *height = 1; }

// The one display has one mode, which needs no sorting, and the figure never grabs the pointer.
int SDL_GetWindowDisplayIndex(void *window) { return 0; }
int SDL_GetWindowDisplayMode(void *window, void *mode) { return -1; }
void SDL_qsort(void *items, size_t count, size_t size, SDL_CompareCallback compare) {}
void SDL_UpdateWindowGrab(void *window) {}

// The frame loop returns to the browser, and never sleeps.
int emscripten_has_asyncify(void) { return false; }

// Link-time optimisation keeps libc's interval timers and signals for this, though nothing sets a timer.
void _emscripten_timeout(int which, double now) {} // NOLINT(bugprone-reserved-identifier)
