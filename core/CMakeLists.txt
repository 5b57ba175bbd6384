file(GLOB_RECURSE hot_sources CONFIGURE_DEPENDS game/*.cpp tables/*.cpp)
file(GLOB_RECURSE text_sources CONFIGURE_DEPENDS text/*.cpp)
add_library(foxgeese_core STATIC ${hot_sources} ${text_sources})
if(NOT FOXGEESE_SANITIZE)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
target_include_directories(foxgeese_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(foxgeese_core PUBLIC fmt::fmt PkgConfig::zstd PkgConfig::xxhash Threads::Threads)

find_package(tomlplusplus REQUIRED)
target_link_libraries(foxgeese_core PUBLIC tomlplusplus::tomlplusplus)

include(embed.cmake)
file(GLOB variant_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/variants/*.toml)
foxgeese_embed(foxgeese_core embedded_variants ${variant_files})

add_subdirectory(library)
