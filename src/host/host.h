// What the files that face JavaScript share.
#pragma once

#include <emscripten.h>

#include "api/export.h"
#include "base/report.h"

// Empties and returns the text that the exports reply in. JavaScript copies it out and calls bridge_free_reply.
ll_text *ll_fresh_reply(void);
