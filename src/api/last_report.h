// The report behind ll_last_report. Each thread has its own.
#pragma once

#include "base/report.h"

// Makes this the calling thread's last report, and frees it.
void ll_publish_report(ll_report *report);
