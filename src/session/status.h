// Writes what the shell needs to know, as JSON. web/core/status.ts has the types.
#pragma once

#include "session/types.h"

void ll_session_status(ll_session *session, ll_text *json);
void ll_session_chapters(ll_session *session, ll_text *json);
