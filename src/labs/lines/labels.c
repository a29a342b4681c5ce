#include "labs/lines/labels.h"

#include <string.h>

ll_phrase ll_fraction(int64_t top, int64_t bottom) {
  const ll_wide divisor = ll_gcd(top, bottom) * (bottom < 0 ? -1 : 1);
  return LL_PHRASE(bottom == divisor ? "#" : "#/#", top / divisor, bottom / divisor);
}

ll_phrase ll_crossing_label(ll_crossing crossing) {
  const ll_phrase x = ll_fraction(crossing.x, crossing.d), y = ll_fraction(crossing.y, crossing.d);
  const char *const parts[] = {"(", x.text, ", ", y.text, ")"};
  ll_phrase label = {{0}};
  for (int i = 0; i < LL_COUNT(parts); i++) memcpy(label.text + strlen(label.text), parts[i], strlen(parts[i]));
  return label;
}
