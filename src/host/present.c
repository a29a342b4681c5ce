// Puts the window's pixels on the canvas. This replaces the function of SDL's that does so, which first copies the
// frame and then sets every pixel's alpha in JavaScript. The rasteriser's pixels are opaque already.
#include <SDL.h>
#include <emscripten.h>

// clang-format off
EM_JS(void, put_pixels, (const void *pixels, int width, int height), {
  const image = new ImageData(new Uint8ClampedArray(HEAPU8.buffer, pixels, width * height * 4), width);
  Module['canvas'].getContext('2d', {alpha: false}).putImageData(image, 0, 0);
})
// clang-format on

int Emscripten_UpdateWindowFramebuffer(void *device, SDL_Window *window, const SDL_Rect *changed, int count) {
  (void)device, (void)changed, (void)count;
  const SDL_Surface *frame = SDL_GetWindowSurface(window);
  put_pixels(frame->pixels, frame->w, frame->h);
  return 0;
}
