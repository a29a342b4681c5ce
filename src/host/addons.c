// A figure's binary has no add-ons, and so the optimiser drops every call to them.
#include "base/whole.h"
#include "session/addon.h"

__attribute__((weak)) const bool ll_whole = false;
__attribute__((weak)) const ll_addon *const ll_addons[] = {NULL};
