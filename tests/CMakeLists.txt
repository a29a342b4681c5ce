# Native tests. Any report from a sanitizer ends the run.
set(LL_SANITIZERS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
target_compile_options(core PUBLIC ${LL_SANITIZERS} -O1 -gline-tables-only -fno-omit-frame-pointer)
target_link_options(core PUBLIC ${LL_SANITIZERS})
target_link_libraries(core PUBLIC m)

file(GLOB LL_SUPPORT CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${LL_SUPPORT})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC core)

file(GLOB units CONFIGURE_DEPENDS */*.c)
list(FILTER units EXCLUDE REGEX "/(support|fuzz|bench)/[^/]*$")
foreach(source ${units})
  get_filename_component(name ${source} NAME_WE)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} support cmocka)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()
file(GLOB api CONFIGURE_DEPENDS ../src/api/*.c)
target_sources(test_threads PRIVATE ${api})
target_link_libraries(test_threads -pthread)
# From an archive, a linker takes the first of two functions with one name and says nothing. All of it shows the clash.
target_link_options(test_camera PRIVATE LINKER:--whole-archive,$<TARGET_FILE:core>,--no-whole-archive)
target_link_options(test_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
target_link_options(test_plain_rows PRIVATE LINKER:--wrap=ll_read_plain_rows,--wrap=ll_take_plain_token)

# The fuzzers need a second core that reports its coverage, which only `npm run fuzz` builds.
set(glyphs ${PROJECT_BINARY_DIR}/glyphs.c)
set_source_files_properties(${glyphs} PROPERTIES GENERATED ON)
add_library(traced_core STATIC EXCLUDE_FROM_ALL ${LL_CORE} ${glyphs} ${LL_SUPPORT})
add_dependencies(traced_core core)
target_include_directories(traced_core PUBLIC . ../src)
target_compile_options(traced_core PUBLIC $<TARGET_PROPERTY:core,COMPILE_OPTIONS> -fsanitize=fuzzer-no-link)
target_link_options(traced_core PUBLIC ${LL_SANITIZERS})

# Given files, libFuzzer runs each once: that replays the seeds, and every input that once found a fault.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz_${name} traced_core -fsanitize=fuzzer)
  add_executable(replay_${name} ${source})
  target_link_libraries(replay_${name} support -fsanitize=fuzzer)
  file(GLOB inputs CONFIGURE_DEPENDS fuzz/inputs/${name}/*)
  add_test(NAME replay_${name} COMMAND replay_${name} ${inputs})
endforeach()

include(../cmake/left_out.cmake)
