// Editing the author's marks, for web/core/marks.ts.
#include "host/host.h"
#include "marks/tool.h"

LL_EXPORT ll_text *bridge_marks(ll_session *session) {
  ll_text *reply = ll_fresh_reply();
  ll_tool_write(session, reply);
  return reply;
}

LL_EXPORT void bridge_take_tool(ll_session *session, ll_tool tool, const char *colour, const char *end) {
  ll_tool_take(session, tool, (ll_span){colour, end});
}

LL_EXPORT void bridge_label_mark(ll_session *session, int index, const char *label, const char *end) {
  ll_tool_label(session, index, (ll_span){label, end});
}

LL_EXPORT void bridge_colour_mark(ll_session *session, int index, const char *colour, const char *end) {
  ll_tool_colour(session, index, (ll_span){colour, end});
}

LL_EXPORT void bridge_choose_mark(ll_session *session, int index) { ll_tool_choose(session, index); }
LL_EXPORT void bridge_remove_mark(ll_session *session, int index) { ll_tool_remove(session, index); }
