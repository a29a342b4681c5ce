// What the files that face JavaScript share.
#pragma once

#include <emscripten.h>

#include "base/report.h"

#define LL_EXPORT EMSCRIPTEN_KEEPALIVE

// Empties and returns the text that the exports reply in. JavaScript copies it out and calls bridge_free_reply.
ll_text *ll_fresh_reply(void);
