# The native library: the functions of lattice_lab.h and the maths that they call. It has no drawing and no reader.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
find_package(Threads REQUIRED)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_library(lattice_lab
  src/api/api.c src/api/last_report.c
  src/base/json.c src/base/list.c src/base/report.c src/base/text.c src/base/wide.c
  src/labs/carpet/carpet.c src/labs/carpet/text_fast.c
  src/labs/lines/crossing.c src/labs/lines/search_fast.c src/labs/lines/stars.c
  src/labs/squares/count.c)
add_library(lattice_lab::lattice_lab ALIAS lattice_lab)
set_target_properties(lattice_lab PROPERTIES
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  PUBLIC_HEADER src/api/lattice_lab.h
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(lattice_lab PRIVATE src INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/api>)
# The error bound of the sieve in search_fast.c is proved for strict IEEE arithmetic, whatever flags the user gives.
target_compile_options(lattice_lab PRIVATE -fno-fast-math -ffp-contract=off)
target_link_libraries(lattice_lab PRIVATE m ${CMAKE_THREAD_LIBS_INIT})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lattice_lab)
install(TARGETS lattice_lab EXPORT lattice_lab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT lattice_lab NAMESPACE lattice_lab:: FILE lattice_labConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(lattice_labConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/lattice_labConfigVersion.cmake DESTINATION ${package_folder})

# The .pc file finds the header from its own place, so it is right for any prefix that `--install` is given.
file(RELATIVE_PATH pc_to_header ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/lattice-lab.pc.in lattice-lab.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/lattice-lab.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
