// The whole binary's add-ons. A weak definition keeps the linker from looking in the core, so the list is compiled
// here.
#include "session/addons.c" // NOLINT(bugprone-suspicious-include)
