# SDL2's video and event subsystems, compiled straight from its sources. SDL's own CMake takes
# minutes to configure under Emscripten, and Emscripten's port is three times the size.
set(fetch_sdl ${PROJECT_SOURCE_DIR}/tools/setup/sdl.mjs)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${fetch_sdl})
execute_process(COMMAND ${LL_NODE} ${fetch_sdl} OUTPUT_VARIABLE SDL_SOURCE COMMAND_ERROR_IS_FATAL ANY)

# SDL's headers find their configuration beside themselves, so all of them are copied.
set(SDL_INCLUDE ${PROJECT_BINARY_DIR}/sdl/include)
file(COPY ${SDL_SOURCE}/include/ DESTINATION ${SDL_INCLUDE} PATTERN SDL_config_emscripten.h EXCLUDE)
file(READ ${SDL_SOURCE}/include/SDL_config_emscripten.h config)
string(REGEX REPLACE
  "#define SDL_(AUDIO_DRIVER|JOYSTICK|SENSOR|LOADSO|VIDEO_RENDER|VIDEO_OPENGL|POWER|FILESYSTEM)_[A-Z0-9_]+ 1"
  "" config "${config}")
# Without these, libc's printf, scanf, iconv tables, signals and environment stay out of the binary.
string(REGEX REPLACE
  "#define HAVE_(VSNPRINTF|VSSCANF|SSCANF|STRTOD|ATOF|STDIO_H|ICONV|ICONV_H|SIGNAL_H|SIGACTION|(GET|SET|PUT|UNSET)ENV) 1"
  "" config "${config}")
file(CONFIGURE OUTPUT ${SDL_INCLUDE}/SDL_config_emscripten.h CONTENT "${config}" @ONLY)
file(COPY ${SDL_SOURCE}/LICENSE.txt DESTINATION ${PROJECT_BINARY_DIR}/sdl)

set(patterns . atomic cpuinfo events file stdlib thread thread/generic timer timer/unix
  video video/emscripten loadso/dummy render)
list(TRANSFORM patterns REPLACE "(.+)" "${SDL_SOURCE}/src/\\1/*.c")
file(GLOB sources ${patterns})

add_library(sdl STATIC ${sources})
set_target_properties(sdl PROPERTIES C_EXTENSIONS ON)
target_include_directories(sdl SYSTEM PUBLIC ${SDL_INCLUDE})
target_compile_options(sdl PRIVATE -Oz -flto -fwrapv-pointer -w)
set(disabled AUDIO JOYSTICK SENSOR LOADSO RENDER POWER FILESYSTEM)
list(TRANSFORM disabled REPLACE "(.+)" "SDL_\\1_DISABLED=1")
target_compile_definitions(sdl PRIVATE SDL_LEAN_AND_MEAN=1 ${disabled})

# The linker keeps the first definition it meets, so these displace SDL's.
add_library(sdl_unused OBJECT cmake/sdl_unused.c)
target_include_directories(sdl_unused SYSTEM PRIVATE ${SDL_INCLUDE})
target_compile_options(sdl_unused PRIVATE -Oz -flto -Wno-version-check)
target_link_options(sdl_unused INTERFACE -Wl,--allow-multiple-definition)
