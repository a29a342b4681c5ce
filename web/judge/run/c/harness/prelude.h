// Comes before a learner's program. It includes nothing, so that a missing #include stays missing. Its macros
// spell no type, since programs say `#define int long long`, and all its names have a prefix, since a program may give
// any ordinary one to a macro or a global.
#pragma once

typedef int lattice_int;
typedef long long lattice_whole;
typedef unsigned long long lattice_size;
typedef double lattice_real;

#ifdef __cplusplus
extern "C" {
#endif

// Calling `solution`. The input is read once; `flat` lays it out for `int line[][3]`.
void *lattice_input(int flat);
int lattice_rows(void);
int lattice_columns(void);
void lattice_return_strings(const char *const *rows);
void lattice_begin_list(void);
void lattice_begin_row(void);
void lattice_cell(char cell);
void lattice_end_row(void);
void lattice_end_list(void);

// Allocation that remembers each block's size and line.
void *lattice_allocate(void *old, lattice_size count, lattice_size size, int zeroed, int line);
void lattice_free(void *block);
/** How many items the block that starts here holds, or -1 if that is not known. */
lattice_whole lattice_items(const volatile void *block, lattice_size size);

/** Reports a block that has room for this pointer only because pointers take 4 bytes here. */
void lattice_check_pointer_room(const volatile void *block, lattice_whole index);

// Habits that fail on the judge. The second returns the exit status.
void lattice_opens_file(int line, int writes);
int lattice_leave_void_main(int line);

// Each returns its value, and reports it if it is wrong.
lattice_whole lattice_check_index(lattice_whole length, lattice_whole index, int line);
int lattice_narrow(lattice_whole value, int line);
int lattice_narrow_real(double value, int line);

/** Reports the value of a possible bound, if it has changed. */
void lattice_see(const char *name, double value);

#ifdef __cplusplus
}
#endif

#define LATTICE_MALLOC(size) lattice_allocate(0, 1, size, 0, __LINE__)
#define LATTICE_CALLOC(count, size) lattice_allocate(0, count, size, 1, __LINE__)
#define LATTICE_REALLOC(old, size) lattice_allocate(old, 1, size, 0, __LINE__)
#define LATTICE_FREE(block) lattice_free(block)

#define LATTICE_REAL_CLASS 8
#define LATTICE_INT(line, value)                                                                                       \
  (__builtin_classify_type(value) == LATTICE_REAL_CLASS ? lattice_narrow_real((lattice_real)(value), line)             \
                                                        : lattice_narrow((lattice_whole)(value), line))

#define LATTICE_SEE(name, variable) (lattice_see(name, LATTICE_NUMBER(variable)), variable)

#ifndef __cplusplus
// Integers, characters, enumerations and booleans are in the classes from 1 to 4. Anything but a number counts as 0.
#define LATTICE_NUMBER(value)                                                                                          \
  __builtin_choose_expr(__builtin_classify_type(value) <= 4 || __builtin_classify_type(value) == LATTICE_REAL_CLASS,   \
                        value, 0)
#define LATTICE_INDEX(line, written, items, index)                                                                     \
  lattice_check_index(lattice_items(items, sizeof *(items)), index, line)
#else
#define LATTICE_INDEX(line, written, items, index) lattice_checked(lattice_measure(items, written, 0), index, line)

#define LATTICE_NUMBER(value) lattice_number_of(value, 0)

// Of two overloads that both fit, a last argument of 0 picks the one that takes an int.
template <class T> auto lattice_has_terminator(const T &text, int) -> decltype(text.c_str(), true) { return true; }
template <class T> bool lattice_has_terminator(const T &, long) { return false; }

template <class T> auto lattice_number_of(const T &value, int) -> decltype((double)value) { return (double)value; }
template <class T> double lattice_number_of(const T &, long) { return 0; }

/** A length of -1 checks nothing: a map has none, and the compiler checks an array. */
struct lattice_extent {
  lattice_whole length;
  bool may_touch_end;
};
template <class T>
auto lattice_measure(const T &items, bool written, int) -> decltype(items.end() - items.begin(), lattice_extent()) {
  return {items.end() - items.begin(), !written && lattice_has_terminator(items, 0)};
}
template <class T> lattice_extent lattice_measure(T *const &items, bool, int) {
  return {lattice_items(items, sizeof(T)), false};
}
template <class T> lattice_extent lattice_measure(const T &, bool, long) { return {-1, false}; }
inline lattice_extent lattice_measure(const volatile void *, bool, long) { return {-1, false}; }

template <class T> auto lattice_check(lattice_extent items, T &index, int line, int) -> decltype(void(index % 1)) {
  if (!items.may_touch_end || (lattice_whole)index != items.length) lattice_check_index(items.length, index, line);
}
template <class T> void lattice_check(lattice_extent, T &, int, long) {}
template <class T> T lattice_checked(lattice_extent items, T index, int line) {
  lattice_check(items, index, line, 0);
  return index;
}

template <class Lines> Lines lattice_read() {
  int **rows = (int **)lattice_input(0);
  Lines lines(lattice_rows());
  for (auto &line : lines) {
    line = typename Lines::value_type(*rows, *rows + lattice_columns());
    rows++;
  }
  return lines;
}

template <class T> struct lattice_plain { typedef T type; };
template <class T> struct lattice_plain<T &> : lattice_plain<T> {};
template <class T> struct lattice_plain<const T> : lattice_plain<T> {};
/** The input, as whichever list of lists this function takes. */
template <class Result, class Lines> typename lattice_plain<Lines>::type lattice_input_of(Result (*)(Lines)) {
  return lattice_read<typename lattice_plain<Lines>::type>();
}
template <class Result, class Owner, class Lines>
typename lattice_plain<Lines>::type lattice_input_of(Result (Owner::*)(Lines)) {
  return lattice_read<typename lattice_plain<Lines>::type>();
}

template <class Rows> void lattice_give(const Rows &rows) {
  lattice_begin_list();
  for (const auto &row : rows) {
    lattice_begin_row();
    for (char cell : row) lattice_cell(cell);
    lattice_end_row();
  }
  lattice_end_list();
}
#endif
