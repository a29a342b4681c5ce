// Names that the shell must know. The build reads these macros, and gives TypeScript the type Declared[FOLDER][group],
// where FOLDER is the lab or the layer that the file is in.
#pragma once

#include <stddef.h>

#define LL_NAME(group, name) name

// A NULL-ended list.
#define LL_NAMES(group, ...) ((const char *const[]){__VA_ARGS__, NULL})
