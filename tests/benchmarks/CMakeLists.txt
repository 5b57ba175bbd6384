# scripts/benchmark builds and runs these.
find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_compile_options(${name} PRIVATE -O2)
  target_link_libraries(${name} PRIVATE foxgeese_tools foxgeese_test_support benchmark::benchmark_main)
endforeach()

add_executable(stages EXCLUDE_FROM_ALL stages.cpp)
target_link_libraries(stages PRIVATE foxgeese_tools)

# A baseline gets every help from the compiler.
target_compile_options(players_benchmark PRIVATE -O3 -march=native)
add_executable(textbook_solver EXCLUDE_FROM_ALL textbook_solver.cpp)
target_compile_options(textbook_solver PRIVATE -O3 -march=native)
target_link_libraries(textbook_solver PRIVATE foxgeese_solver)
