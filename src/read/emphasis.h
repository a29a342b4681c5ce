// Markdown's emphasis, which may be wrapped around any part of any form.
#pragma once

#include "base/text.h"

// Copies the text to `masked`, with each paired `*` and `_` of Markdown and each `...` of Python's prompt replaced by
// `$`, which the scanner passes over. If the text has none of them, `masked` stays empty.
void ll_mask_emphasis(ll_span text, ll_text *masked);
