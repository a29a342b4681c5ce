// The judge's own format, read without the tokenizer.
#pragma once

#include "read/ledger.h"

// Reads rows from `at` for as long as they have only digits, single spaces and minus signs. Returns where it stopped,
// which is where the general reader goes on.
const char *ll_read_plain_rows(ll_ledger *ledger, const char *at);
