cmake_minimum_required(VERSION 3.22)
project(foxgeese VERSION 1.1.0 DESCRIPTION "Solver and analysis toolkit for Fox and Geese" LANGUAGES CXX)

option(FOXGEESE_PROGRAM "Build the program, and the tests that need it" ON)
option(FOXGEESE_PYTHON "Build the Python package" OFF)
option(FOXGEESE_TESTS "Build the tests and benchmarks" ON)
option(FOXGEESE_EVERY_CPU "Hold the quickest code for every processor, and not just for this one" ON)
option(FOXGEESE_FOLDER_UNITS "Compile each folder by itself: slower from nothing, but quicker after a change" OFF)
set(FOXGEESE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The hot code asks for more than -O1: see foxgeese_optimise(). Code that only reads and prints asks for less.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()

# Warnings take time, so the quick build of scripts/build does without them.
if(FOXGEESE_TESTS OR FOXGEESE_EVERY_CPU)
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
else()
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-ftrack-macro-expansion=0>)
endif()
# GCC then seldom stops to collect its garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
if(FOXGEESE_SANITIZE)
  add_compile_options(-fsanitize=${FOXGEESE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${FOXGEESE_SANITIZE})
endif()
# These are slow to compile, and AddressSanitizer catches the use of such a pointer. The fuzzers keep them.
if(FOXGEESE_SANITIZE STREQUAL address,undefined)
  add_compile_options(-fno-sanitize=null,object-size,pointer-overflow,vptr)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# foxgeese_add_sources(TARGET PATTERN...)
# Most of a build is reading headers and instantiating their templates, so a target's sources are compiled as one
# unit. Two of them therefore cannot use the same private name. The largest kernels get units of their own.
function(foxgeese_add_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    if(NOT FOXGEESE_FOLDER_UNITS AND NOT name MATCHES "^(pairs|shuffles)$")
      set(name ${target})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()

# foxgeese_optimise(TARGET LEVEL) is for hot code. The build type Quick, which the checks use, gives it -O1 and
# optimises nothing else. With GCC's loops vectorised as at -O3, most kernels are as fast at -O2, and quicker to build.
function(foxgeese_optimise target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}> $<$<CONFIG:Quick>:-O1>
    $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
endfunction()

include(core/embed.cmake)
# Ninja starts the units in this order, and the longest should not be the last.
add_subdirectory(solver)
add_subdirectory(core)
add_subdirectory(tools)
if(FOXGEESE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
