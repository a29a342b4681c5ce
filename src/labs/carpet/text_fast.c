// The carpet grows from its top left cell: each level copies the finished block to the places around the gap.
#include <string.h>

#include "labs/carpet/carpet.h"

void ll_carpet_write(const ll_carpet *carpet, char ink, char blank, char *out) {
  const size_t side = (size_t)carpet->side, pitch = side + 1, base = (size_t)carpet->base;
  const size_t gap = (size_t)ll_carpet_gap(carpet), hole = (size_t)carpet->hole;
  out[0] = ink;
  for (size_t block = 1; block < side; block *= base) {
    for (size_t row = 0; row < block; row++) {
      char *source = out + row * pitch;
      for (size_t copy = 1; copy < base; copy++) memcpy(source + copy * block, source, block);
      for (size_t band = 1; band < base; band++) {
        char *target = source + band * block * pitch;
        memcpy(target, source, block * base);
        if (band >= gap && band < gap + hole) memset(target + gap * block, blank, hole * block);
      }
    }
  }
  for (size_t row = 0; row < side; row++) out[row * pitch + side] = '\n';
}
