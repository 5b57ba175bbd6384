find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# All but main() is a library, so that tests can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
list(FILTER sources EXCLUDE REGEX "/tools/solitaire/[^/]*$")  # a library of its own
add_library(foxgeese_tools STATIC ${sources})
target_link_libraries(foxgeese_tools PUBLIC foxgeese_solver nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11)
set_source_files_properties(cli/version.cpp PROPERTIES COMPILE_DEFINITIONS FOXGEESE_VERSION="${PROJECT_VERSION}")

# Under sanitizers, optimising this code takes twice as long to compile, and gains the tests little.
if(FOXGEESE_SANITIZE)
  target_compile_options(foxgeese_tools PRIVATE -O0)
endif()

add_executable(foxgeese main.cpp)
target_link_libraries(foxgeese PRIVATE foxgeese_tools)
set_target_properties(foxgeese PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A folder that needs libraries or built-in files adds them to foxgeese_tools in its own build.cmake.
file(GLOB parts CONFIGURE_DEPENDS */build.cmake)
foreach(part IN LISTS parts)
  include(${part})
endforeach()
