// A sentence beside a list may say how to change it, so only text that looks like code is skipped without a note.
#pragma once

#include "read/ledger.h"

// Refuses a sentence near the list that holds a number, and notes any other sentence.
void ll_check_prose(ll_ledger *ledger, ll_span list);
