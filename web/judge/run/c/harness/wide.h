// What wasm/widen.ts rewrites a program to use, so that on wasm32 it computes as on 64-bit Linux with libstdc++.
#pragma once
#include "prelude.h"

#ifdef __cplusplus
#include <type_traits>
extern "C" void lattice_bad_address(void);
#else
void lattice_bad_address(void);
#endif

static inline lattice_size lattice_strlen(const char *text) { return __builtin_strlen(text); }

// An index past 32 bits is a bad address on the judge. Here its high bits would be dropped, and it might do no harm.
#ifndef __cplusplus
static inline lattice_whole lattice_near(lattice_whole index) {
  if (index != (int)index) lattice_bad_address();
  return index;
}
#define LATTICE_NEAR(line, written, items, index) lattice_near(index)
#else
#define LATTICE_NEAR(line, written, items, index) lattice::near<decltype(lattice::is_sequence(items))>(index)

namespace lattice {
template <class T> auto is_sequence(const T &items) -> decltype(items.end() - items.begin(), std::true_type());
std::true_type is_sequence(const volatile void *);
std::false_type is_sequence(...);

template <class IsSequence, class T> constexpr T &&near(T &&index) {
  if constexpr (IsSequence::value && std::is_integral_v<std::decay_t<T>> && sizeof(T) > sizeof(int))
    if ((lattice_whole)index != (int)index) lattice_bad_address();
  return static_cast<T &&>(index);
}

/** `v.size()->*wide()` is 64 bits wide. The operator binds tighter than arithmetic, so it needs no bracket before. */
struct wide {};
template <class T> constexpr auto operator->*(T value, wide) {
  if constexpr (std::is_same_v<T, unsigned long>) return (lattice_size)(long)value;
  else return value;
}
} // namespace lattice

template <class T> constexpr T lattice_gcd(T a, T b) { return b == 0 ? a : lattice_gcd<T>(b, a % b); }
constexpr int lattice_lg(lattice_size value) { return 63 - __builtin_clzll(value); }
#endif
