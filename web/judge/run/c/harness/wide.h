// What wasm/widen.ts rewrites a program to use, so that on wasm32 it computes as on 64-bit Linux with libstdc++.
#pragma once
#include "prelude.h"

#ifdef __cplusplus
#include <type_traits>
extern "C" {
#endif
void lattice_bad_address(void);
// A text from edit-switch.ts calls `lattice_burn` before each choice. That sets `lattice_edit`, and ends endless loops.
extern int lattice_edit;
void lattice_burn(void);
long double lattice_calculate(long double left, char sign, long double right);
#ifdef __cplusplus
}
#endif

typedef long lattice_long;
typedef unsigned long lattice_unsigned_long;

// The compiler calls a function for each operation on a `long double`. These take its place in the program alone,
// since the C library's own printing needs all 113 bits.
#define LATTICE_OPERATION(name, sign)                                                                                  \
  static long double lattice_##name(long double, long double) __asm__("__" #name "tf3");                               \
  __attribute__((used)) static long double lattice_##name(long double left, long double right) {                       \
    return lattice_calculate(left, sign, right);                                                                       \
  }
LATTICE_OPERATION(add, '+')
LATTICE_OPERATION(sub, '-')
LATTICE_OPERATION(mul, '*')
LATTICE_OPERATION(div, '/')

static inline lattice_size lattice_strlen(const char *text) { return __builtin_strlen(text); }

// An index past 32 bits is a bad address on the judge. Here its high bits would be dropped, and it might do no harm.
// `pointers` is the block that is indexed, if a pointer is being stored in it.
#ifndef __cplusplus
static inline lattice_whole lattice_near(lattice_whole index, const volatile void *pointers) {
  if (index != (int)index) lattice_bad_address();
  if (pointers) lattice_check_pointer_room(pointers, index);
  return index;
}
#define LATTICE_POINTER_CLASS 5
#define LATTICE_NEAR(line, written, items, index)                                                                      \
  lattice_near(index, written &&__builtin_classify_type(*(items)) == LATTICE_POINTER_CLASS ? (items) : 0)
#else
#define LATTICE_NEAR(line, written, items, index)                                                                      \
  lattice_near<decltype(lattice_is_sequence(items))>(                                                                  \
      index, written && lattice_holds_pointers<decltype(items)> ? lattice_block_of(items) : nullptr)

template <class T> auto lattice_is_sequence(const T &items) -> decltype(items.end() - items.begin(), std::true_type());
std::true_type lattice_is_sequence(const volatile void *);
std::false_type lattice_is_sequence(...);

template <class T>
constexpr bool lattice_holds_pointers =
    std::is_pointer_v<std::remove_reference_t<T>> &&std::is_pointer_v<std::remove_pointer_t<std::decay_t<T>>>;
constexpr const volatile void *lattice_block_of(const volatile void *items) { return items; }
template <class T, class = std::enable_if_t<std::is_class_v<T>>> constexpr void *lattice_block_of(const T &) {
  return nullptr;
}

template <class IsSequence, class T> constexpr T &&lattice_near(T &&index, const volatile void *pointers) {
  if constexpr (IsSequence::value && std::is_integral_v<std::decay_t<T>>) {
    if (sizeof(T) > sizeof(int) && (lattice_whole)index != (int)index) lattice_bad_address();
    if (pointers) lattice_check_pointer_room(pointers, index);
  }
  return static_cast<T &&>(index);
}

/** `v.size()->*lattice_wide()` has 64 bits. The operator binds tighter than arithmetic, so it needs no brackets. */
struct lattice_wide {};
template <class T> constexpr auto operator->*(T value, lattice_wide) {
  if constexpr (std::is_same_v<T, unsigned long>) return (lattice_size)(long)value;
  else return value;
}

template <class T> constexpr T lattice_gcd(T a, T b) { return b == 0 ? a : lattice_gcd<T>(b, a % b); }
constexpr int lattice_lg(lattice_size value) { return 63 - __builtin_clzll(value); }
#endif
