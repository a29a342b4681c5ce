// Four lines for each seed, whose stars can be told from their other crossings by eye.
#pragma once

#include "labs/state.h"

void ll_lines_sow(ll_wide seed, ll_state *state);
