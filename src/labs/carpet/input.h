// From text to a carpet's side.
#pragma once

#include "labs/carpet/carpet.h"

// `carpet` comes with its base and hole.
void ll_carpet_read(ll_carpet *carpet, ll_span input, ll_report *report);
