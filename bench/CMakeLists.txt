add_subdirectory(drawing)

add_executable(freebody_bench exact_speed.cpp)
target_link_libraries(freebody_bench PRIVATE freebody_lab)
