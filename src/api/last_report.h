// The report behind ll_last_report. Each thread has its own.
#pragma once

#include "base/report.h"

// Empties this thread's report, and returns it.
ll_report *ll_fresh_report(void);
