# The figure and the judge as one static library, for the wasm and for the tests. Node makes its font.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_program(LL_NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# Fused multiply-adds would make native pictures differ from the browser's.
set(LL_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Werror -Wno-enum-float-conversion -ffp-contract=off)

add_custom_command(OUTPUT glyphs.c
  COMMAND ${LL_NODE} ${PROJECT_SOURCE_DIR}/tools/font/built-in.mjs ${PROJECT_BINARY_DIR}/glyphs.c
  DEPENDS tools/font/built-in.mjs tools/font/outlines.mjs VERBATIM)

file(GLOB_RECURSE LL_CORE RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS src/*.c)
list(FILTER LL_CORE EXCLUDE REGEX "^src/(host|api)/")
list(TRANSFORM LL_CORE PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(core STATIC ${LL_CORE} glyphs.c)
target_include_directories(core PUBLIC src)
target_compile_options(core PUBLIC ${LL_WARNINGS})
