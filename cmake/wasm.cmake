# The two WebAssembly binaries, each with its JavaScript glue. The linker keeps only what their exports reach.
target_compile_options(core PUBLIC -Oz -fno-inline-functions -flto -msimd128 -Wno-version-check)
target_compile_options(sdl PRIVATE -Wno-version-check)

# Everything is built for size except the inner loops, which spell out their own SIMD.
file(GLOB_RECURSE hot CONFIGURE_DEPENDS src/*_fast.c src/draw/raster*.c)
set_source_files_properties(${hot} src/labs/lines/stars.c PROPERTIES
  COMPILE_OPTIONS "-O2;-finline-functions;-fno-unroll-loops;-fno-vectorize")

# figure.wasm shows a figure. lattice-lab.wasm, the whole core, also checks, judges and exports.
file(GLOB host CONFIGURE_DEPENDS src/host/*.c)
file(GLOB whole CONFIGURE_DEPENDS src/host/whole/*.c)
add_library(host OBJECT ${host})
# With its own few glyphs, a figure's binary never takes the core's.
add_custom_command(OUTPUT few_glyphs.c
  COMMAND ${LL_NODE} ${PROJECT_SOURCE_DIR}/tools/glyphs.mjs ${PROJECT_BINARY_DIR}/few_glyphs.c --few
  DEPENDS tools/glyphs.mjs VERBATIM)
add_executable(figure $<TARGET_OBJECTS:host> few_glyphs.c)
add_executable(lattice-lab $<TARGET_OBJECTS:host> ${whole})
set_target_properties(host figure lattice-lab PROPERTIES SUFFIX .cjs C_EXTENSIONS ON LINKER_LANGUAGE C)
target_link_libraries(host core sdl)
set(link_options
  -Oz -flto -msimd128 -Wno-version-check --no-entry
  -lexports.js # keeps the exports' C names in the binary
  -sEXPORT_KEEPALIVE=0 # the shell calls them on the instance, and not through the glue
  -sBINARYEN_EXTRA_PASSES=--converge
  -sMODULARIZE # as CommonJS: an ES module would name its wasm in a way that makes a page's bundler copy it again
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sPOLYFILL=0
  -sENVIRONMENT=web,worker # runs in Node too, and has no Node imports to upset bundlers
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=256KB -sABORTING_MALLOC=0 -sMALLOC=emmalloc
  -sINCOMING_MODULE_JS_API=instantiateWasm,canvas
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets)
foreach(binary figure lattice-lab)
  target_link_libraries(${binary} core sdl_unused sdl)
  target_link_options(${binary} PRIVATE ${link_options})
endforeach()
target_link_options(figure PRIVATE --profiling-funcs) # tools/split.mjs reads the names, and drops them
