// Marks a function that the wasm or the shared library exports. tools/seam gives each one a type in TypeScript.
#pragma once

#define LL_EXPORT __attribute__((used, visibility("default")))
