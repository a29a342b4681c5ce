# The WebAssembly binary and its JavaScript glue. The linker keeps only what the exports reach.
target_compile_options(core PUBLIC -Oz -fno-inline-functions -flto -msimd128 -Wno-version-check)
target_compile_options(sdl PRIVATE -Wno-version-check)

# Everything is built for size except the inner loops, which spell out their own SIMD.
file(GLOB_RECURSE hot CONFIGURE_DEPENDS src/*_fast.c src/draw/raster*.c)
set_source_files_properties(${hot} src/labs/lines/stars.c PROPERTIES
  COMPILE_OPTIONS "-O2;-finline-functions;-fno-unroll-loops;-fno-vectorize")

file(GLOB host CONFIGURE_DEPENDS src/host/*.c src/api/*.c)
add_executable(lattice-lab ${host})
set_target_properties(lattice-lab PROPERTIES SUFFIX .cjs C_EXTENSIONS ON)
target_link_libraries(lattice-lab core sdl_unused sdl)
target_link_options(lattice-lab PRIVATE
  -Oz -flto -msimd128 -Wno-version-check --no-entry
  -lexports.js # keeps the exports' C names in the binary
  -sEXPORT_KEEPALIVE=0 # the shell calls them on the instance, and not through the glue
  -sMODULARIZE # as CommonJS: an ES module would name its wasm in a way that makes a page's bundler copy it again
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sPOLYFILL=0
  -sENVIRONMENT=web,worker # runs in Node too, and has no Node imports to upset bundlers
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=256KB -sABORTING_MALLOC=0 -sMALLOC=emmalloc
  -sINCOMING_MODULE_JS_API=instantiateWasm,canvas
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=specialHTMLTargets)

# These outlines go into the package, for Node, and not into the binary.
add_custom_command(OUTPUT korean.json.gz
  COMMAND ${LL_NODE} ${PROJECT_SOURCE_DIR}/tools/font/korean.mjs ${PROJECT_BINARY_DIR}/korean.json.gz
  DEPENDS tools/font/korean.mjs tools/font/outlines.mjs VERBATIM)
add_custom_target(korean ALL DEPENDS korean.json.gz)
