# With Emscripten this builds the wasm. With gcc or clang it builds the native library, or with LL_BUILD_TESTS the
# tests and fuzzers. The native library needs nothing but CMake and the compiler.
cmake_minimum_required(VERSION 3.20)
file(READ ${CMAKE_CURRENT_SOURCE_DIR}/package.json package)
string(JSON version GET "${package}" version)
project(lattice_lab VERSION ${version} LANGUAGES C)

option(LL_BUILD_TESTS "Build the tests in place of the library; they need clang, cmocka, Node and npm's packages" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)

if(EMSCRIPTEN)
  include(cmake/core.cmake)
  include(cmake/sdl.cmake)
  include(cmake/wasm.cmake)
  include(cmake/bench.cmake)
elseif(LL_BUILD_TESTS)
  include(cmake/core.cmake)
  enable_testing()
  add_subdirectory(tests)
else()
  include(cmake/library.cmake)
endif()
