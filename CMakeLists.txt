# With Emscripten this builds the product; with a native clang, the tests and fuzzers.
cmake_minimum_required(VERSION 3.20)
project(lattice_lab C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_program(LL_NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# Fused multiply-adds would make native pictures differ from the browser's.
set(LL_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Werror -Wno-enum-float-conversion -ffp-contract=off)

add_custom_command(OUTPUT glyphs.c
  COMMAND ${LL_NODE} ${PROJECT_SOURCE_DIR}/tools/glyphs.mjs ${PROJECT_BINARY_DIR}/glyphs.c
  DEPENDS tools/glyphs.mjs VERBATIM)

file(GLOB_RECURSE LL_CORE RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.c)
list(FILTER LL_CORE EXCLUDE REGEX "^src/(host|api)/")
list(TRANSFORM LL_CORE PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(core STATIC ${LL_CORE} glyphs.c)
target_include_directories(core PUBLIC src)
target_compile_options(core PUBLIC ${LL_WARNINGS})

if(EMSCRIPTEN)
  include(cmake/sdl.cmake)
  include(cmake/wasm.cmake)
  include(cmake/bench.cmake)
else()
  enable_testing()
  add_subdirectory(tests)
endif()
