// Growable arrays: declare one with LL_LIST(type), start it at {0}, and free its `items`.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define LL_LIST(type)                                                                                                  \
  struct {                                                                                                             \
    type *items;                                                                                                       \
    size_t count, capacity;                                                                                            \
  }

// Makes room for `extra` more items. Returns false when memory runs out, which leaves the list as it was.
#define LL_RESERVE(list, extra)                                                                                        \
  ((list)->capacity - (list)->count >= (extra) ||                                                                      \
   ll_list_grow(&(list)->items, &(list)->capacity, (list)->count + (extra), sizeof *(list)->items))

#define LL_PUSH(list, item) (LL_RESERVE(list, 1) && ((list)->items[(list)->count++] = (item), true))

bool ll_list_grow(void *items_pointer, size_t *capacity, size_t wanted, size_t item_size);
