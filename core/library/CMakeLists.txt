# The program and the library look for tables in the same place.
target_sources(foxgeese_core PRIVATE tables_root.cpp)

# The installed library holds all of core and exports only its own class, so users need no other headers.
add_library(foxgeese_library SHARED prober.cpp)
add_library(foxgeese::foxgeese ALIAS foxgeese_library)
set_target_properties(foxgeese_library PROPERTIES
  OUTPUT_NAME foxgeese EXPORT_NAME foxgeese VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(foxgeese_library PRIVATE foxgeese_core)
target_link_options(foxgeese_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_compile_features(foxgeese_library INTERFACE cxx_std_17)

# The headers as users include them. That of the errors is core's own, so that there is one definition.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
configure_file(foxgeese.hpp ${headers}/foxgeese/foxgeese.hpp COPYONLY)
configure_file(../errors.hpp ${headers}/foxgeese/errors.hpp COPYONLY)
target_include_directories(foxgeese_library PUBLIC $<BUILD_INTERFACE:${headers}>)

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/foxgeese)
write_basic_package_version_file(foxgeese-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS foxgeese_library EXPORT foxgeese INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${headers}/foxgeese TYPE INCLUDE)
install(EXPORT foxgeese NAMESPACE foxgeese:: FILE foxgeese-config.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/foxgeese-config-version.cmake DESTINATION ${package})
