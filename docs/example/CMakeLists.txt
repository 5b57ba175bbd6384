cmake_minimum_required(VERSION 3.16)
project(best_move CXX)

find_package(foxgeese 1 REQUIRED)
add_executable(best_move best_move.cpp)
target_link_libraries(best_move PRIVATE foxgeese::foxgeese)
