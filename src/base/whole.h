// Whether this is the whole core. It is fixed by the linker, so a figure's binary drops the code that it guards.
#pragma once

#include <stdbool.h>

extern const bool ll_whole; // defined beside the list of add-ons
